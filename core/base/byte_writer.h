#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace navkiln {

/// Appends little-endian numbers, whatever the processor's own order.
struct ByteWriter {
    std::vector<std::uint8_t> bytes;

    void u8(std::size_t value) { append(value, 1); }
    void u32(std::size_t value) { append(value, 4); }
    void f64(double value) { append(std::bit_cast<std::uint64_t>(value), 8); }

private:
    void append(std::uint64_t value, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes.push_back(static_cast<std::uint8_t>(value >> (8 * byte)));
        }
    }
};

} // namespace navkiln
