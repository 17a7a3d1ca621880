#pragma once

#include "core/formats/yaml/value.h"
#include "core/level/level.h"

// The grids of a level file, one string a row.

namespace navkiln::yaml {

struct Row {
    std::string_view text;
    int line = 0;
};

/// Throws TextError unless the key of one of the rows is a number below `height`.
int rowNumber(const Node& key, const Value& rows, int height);

/// The rows of a numbered map, a list or a literal block, from the top. Throws TextError unless there are `height`.
std::vector<Row> readRows(const Value& rows, int height);

/// `level` gives the grid and the terrains. Throws TextError.
SharedGrid<std::uint8_t> readCells(const Value& rows, const Level& level);
Node cellRows(const Level& level);

/// Throws TextError.
FenceLayer readFences(const Value& rows, const GridShape& shape);
Node fenceRows(const FenceLayer& fences, const GridShape& shape);

/// Throws TextError.
GroundLayer readGround(const Value& rows, const Level& level);
Node groundRows(const Level& level);

/// `tileset` is the index of the one that a bare number means, or -1. Throws TextError.
SharedGrid<Tile> readTiles(const Value& rows, const Level& level, int tileset);
Node tileRows(const SharedGrid<Tile>& tiles, const Level& level, int tileset);

} // namespace navkiln::yaml
