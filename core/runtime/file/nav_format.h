#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// What the writer and the reader of .nav files agree on. docs/nav-format.md lays out the bytes.

namespace navkiln::nav {

constexpr std::string_view magic = "NKNAV\r\n\x1A";
constexpr std::uint32_t version = 1;
constexpr std::size_t checksumOffset = 12;
constexpr std::size_t headerBytes = 24;
constexpr std::size_t alignment = 8;
/// A section's flag: a reader that does not know it must refuse the file.
constexpr std::uint32_t essential = 1;
constexpr std::size_t maxAgents = 256;

/// The length of the padded arrays. They are a cache of what the terrain implies, in the layout that format 1 fixed; a
/// runtime that cannot use them as they are builds its own.
constexpr std::size_t paddedSize(std::size_t width, std::size_t height) {
    return (height + 2) * (width / 16 + 1) * 16 + 32;
}

/// The CRC-32 of zlib and PNG.
std::uint32_t checksum(std::span<const std::uint8_t> bytes);

} // namespace navkiln::nav
