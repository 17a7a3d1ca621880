#include "core/runtime/nav_format.h"

#include <array>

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

} // namespace

std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const auto step = [&](std::size_t at) {
            return crcTables[7 - at][(bytes[at] ^ (at < 4 ? crc >> 8 * at : 0)) & 255U];
        };
        crc = step(0) ^ step(1) ^ step(2) ^ step(3) ^ step(4) ^ step(5) ^ step(6) ^ step(7);
    }
    for (const std::uint8_t byte : bytes) {
        crc = crc >> 8U ^ crcTables[0][(crc ^ byte) & 255U];
    }
    return ~crc;
}

} // namespace navkiln::nav
