#include "core/runtime/file/nav_format.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace navkiln::nav {
namespace {

/// Table n advances a byte past n more, so that eight bytes take one step.
constexpr auto crcTables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0);
            }
            table[byte] = crc;
        }
    }
    return tables;
}();

std::uint32_t advanceCrc(std::uint32_t crc, std::span<const std::uint8_t> bytes) {
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const auto step = [&](std::size_t at) {
            return crcTables[7 - at][(bytes[at] ^ (at < 4 ? crc >> 8 * at : 0)) & 255U];
        };
        crc = step(0) ^ step(1) ^ step(2) ^ step(3) ^ step(4) ^ step(5) ^ step(6) ^ step(7);
    }
    for (const std::uint8_t byte : bytes) {
        crc = crc >> 8U ^ crcTables[0][(crc ^ byte) & 255U];
    }
    return crc;
}

/// The CRC's polynomial divides one with only five terms, and so does that one's 64th power. Adding such a multiple
/// moves a word to four places so many words further on, and leaves the CRC as it was. That takes only XORs, which
/// vectorise.
constexpr std::array<std::size_t, 4> foldDistances{145, 183, 211, 300};
constexpr std::size_t foldSpan = foldDistances.back();

} // namespace

std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
    using Word = std::uint64_t;
    constexpr std::size_t chunk = 2048;
    if (bytes.size() < (chunk + foldSpan) * sizeof(Word) || std::endian::native != std::endian::little) {
        return ~advanceCrc(~0U, bytes);
    }
    // The last words that were moved on, and then those of this chunk.
    std::array<Word, foldSpan + chunk> words{};
    Word* const fresh = words.data() + foldSpan;
    for (Word initial = ~0U; bytes.size() >= sizeof words; bytes = bytes.subspan(chunk * sizeof(Word)), initial = 0) {
        // The CRC's initial value belongs in the first word, which alone reads this one.
        words[0] ^= initial;
        const std::uint8_t* source = bytes.data();
        for (std::size_t at = foldSpan; at < words.size(); at += 2, source += 2 * sizeof(Word)) {
            std::array<Word, 2> pair{};
            std::memcpy(pair.data(), source, sizeof pair);
            for (std::size_t lane = 0; lane < pair.size(); ++lane) {
                const Word* word = &words[at + lane];
                pair[lane] ^= *(word - foldDistances[0]) ^ *(word - foldDistances[1]) ^ *(word - foldDistances[2]) ^
                              *(word - foldDistances[3]);
            }
            std::memcpy(&words[at], pair.data(), sizeof pair);
        }
        std::copy_n(words.data() + chunk, foldSpan, words.data());
    }
    std::memcpy(fresh, bytes.data(), foldSpan * sizeof(Word));
    for (const std::size_t distance : foldDistances) {
        for (std::size_t at = 0; at < distance; ++at) {
            fresh[at] ^= words[foldSpan + at - distance];
        }
    }
    const std::span folded(reinterpret_cast<const std::uint8_t*>(fresh), foldSpan * sizeof(Word));
    return ~advanceCrc(advanceCrc(0, folded), bytes.subspan(folded.size()));
}

} // namespace navkiln::nav
