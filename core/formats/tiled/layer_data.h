#pragma once

#include "core/formats/import/json_fields.h"
#include "core/level/tiles.h"

#include <span>

namespace navkiln::tiled {

/// A global tile id has its flips in the top four bits.
constexpr std::uint32_t idMask = 0x0FFFFFFF;

/// Between Tile::Flip's bits and a global id's top four, which are in the opposite order.
constexpr unsigned reversedFlips(unsigned flips) {
    return (flips & 1U) << 3U | (flips & 2U) << 1U | (flips & 4U) >> 1U | (flips & 8U) >> 3U;
}

/// The `count` global ids of `part`, which is `layer` or one of its chunks. Damaged data is refused before memory is
/// taken for all that it claims. Throws FileError.
std::vector<std::uint32_t> decodeIds(const Fields& layer, const Fields& part, std::size_t count);

/// The reverse, for a `<data>` with that encoding and compression. CSV has a line for each `width` ids.
QString encodeIds(std::span<const std::uint32_t> ids, int width, const QString& encoding, const QString& compression);

} // namespace navkiln::tiled
