#pragma once

#include "core/grid/layout.h"

#include <bit>
#include <cstring>

namespace navkiln {

/// The bytes of a run of cells. Its loops have a fixed length, so each compiles to one vector instruction.
struct ByteBlock {
    std::array<std::uint8_t, Layout::block> bytes;

    static ByteBlock load(const std::uint8_t* from) {
        ByteBlock block;
        std::memcpy(block.bytes.data(), from, Layout::block);
        return block;
    }
    void store(std::uint8_t* to) const { std::memcpy(to, bytes.data(), Layout::block); }

    /// One value in the even columns and another in the odd ones.
    static constexpr ByteBlock striped(std::uint8_t even, std::uint8_t odd) {
        ByteBlock block{};
        for (int lane = 0; lane < Layout::block; ++lane) {
            block.bytes[lane] = lane % 2 == 0 ? even : odd;
        }
        return block;
    }
    static constexpr ByteBlock filled(std::uint8_t value) { return striped(value, value); }

    bool any() const {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bytes);
        return (halves[0] | halves[1]) != 0;
    }

    template <typename Operation>
    ByteBlock with(ByteBlock other, Operation operation) const {
        for (int lane = 0; lane < Layout::block; ++lane) {
            other.bytes[lane] = static_cast<std::uint8_t>(operation(bytes[lane], other.bytes[lane]));
        }
        return other;
    }
    ByteBlock operator&(ByteBlock other) const {
        return with(other, [](std::uint8_t a, std::uint8_t b) { return a & b; });
    }
    ByteBlock operator|(ByteBlock other) const {
        return with(other, [](std::uint8_t a, std::uint8_t b) { return a | b; });
    }
    ByteBlock operator~() const {
        return with({}, [](std::uint8_t a, std::uint8_t) { return ~a; });
    }
    ByteBlock larger(ByteBlock other) const {
        return with(other, [](std::uint8_t a, std::uint8_t b) { return a > b ? a : b; });
    }
    /// All ones where the two differ, and zero elsewhere.
    ByteBlock differs(ByteBlock other) const {
        return with(other, [](std::uint8_t a, std::uint8_t b) { return a != b ? 255 : 0; });
    }
    /// This block's even columns and the other's odd ones.
    ByteBlock interleaved(ByteBlock odd) const {
        constexpr ByteBlock evenColumns = striped(255, 0);
        constexpr ByteBlock oddColumns = striped(0, 255);
        return (*this & evenColumns) | (odd & oddColumns);
    }
};

} // namespace navkiln
