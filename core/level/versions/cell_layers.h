#pragma once

#include "core/level/cell_set.h"
#include "core/level/level.h"

#include <functional>

// The one list of what a level holds for every cell. Merge, diff and the shift finder know the layers only from here.

namespace navkiln {

struct CellLayer {
    enum class Kind { Terrain, Fences, Ground, Tiles };

    Kind kind = Kind::Terrain;
    std::string name; ///< Of a tile layer.

    /// What follows "3 cells" in a message.
    std::string phrase() const;

    friend bool operator==(const CellLayer&, const CellLayer&) = default;
};

std::vector<CellLayer> cellLayers(const Level& level);

/// Those that both versions have.
std::vector<CellLayer> sharedLayers(const Level& first, const Level& second);

using CellCode = std::uint64_t;

/// Numbers the values of cells alike in all versions of a level, whatever the order of their terrains and tilesets.
class CellCodes {
public:
    /// These take a row from the cell rightwards. The level and the CellCodes must outlive them.
    using Reader = std::function<void(Cell, std::span<CellCode>)>;
    using Writer = std::function<void(Cell, std::span<const CellCode>)>;

    /// A layer that the level lacks is empty, which is 0.
    Reader reader(const Level& level, const CellLayer& layer);
    /// Not for fences, which lie between cells. Make the readers first. Writing throws EditRefused for a terrain or
    /// tileset that the level lacks.
    Writer writer(Level& level, const CellLayer& layer) const;

private:
    std::vector<std::string> terrains_;
    std::vector<std::string> tilesets_;
};

/// Collects cells that come in row-major order.
struct RunBuilder {
    void add(Cell cell) {
        if (runs.empty() || runs.back().y != cell.y || runs.back().right != cell.x) {
            runs.push_back({cell.y, cell.x, cell.x});
        }
        ++runs.back().right;
    }

    std::vector<CellRun> runs;
};

/// Where `before`, moved by `shift`, overlaps `after`. In the coordinates of `after`.
CellRect overlapOf(CellRect before, CellRect after, Cell shift);

/// The cells of that overlap in which the layer differs.
CellSet changedCells(const Level& before, const Level& after, const CellLayer& layer, Cell shift = {});

/// The sides that differ, as `after` has them: with Bar::Nothing where a fence has gone.
std::vector<Fence> changedFences(const Level& before, const Level& after, Cell shift = {});

} // namespace navkiln
