#include "core/search/mesh/rectangles.h"

#include <map>

namespace navkiln {
namespace {

/// For each cell that is still to be covered, a number that it shares with those that may join it.
class Kinds {
public:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    Kinds(const CostGrid& grid, const MeshSeams& seams, CellRect area)
        : grid_(grid), area_(area), kinds_(static_cast<std::size_t>(area.width()) * area.height()) {
        // A large agent stands on several terrains at once, so only its cost counts.
        const bool byTerrain = seams.agentSize == 1 && !seams.terrain.empty();
        forEachCell(area, [&](Cell cell) {
            kinds_[slotOf(cell)] = !grid.canStand(cell) ? none
                                   : byTerrain          ? seams.terrain[grid.shape().offsetOf(cell)]
                                                        : grid.classes()[grid.layout().indexOf(cell)];
        });
        for (const std::span<const Cell> door : seams.doors) {
            setApart(door, seams.agentSize);
        }
    }

    std::uint32_t at(Cell cell) const { return kinds_[slotOf(cell)]; }

    /// The largest rectangle of one kind with this top left corner.
    CellRect largestFrom(Cell corner) const {
        CellRect best;
        int right = std::min(area_.right, corner.x + largestPolygonSide);
        for (int y = corner.y; y < std::min(area_.bottom, corner.y + largestPolygonSide) && right > corner.x; ++y) {
            int x = corner.x;
            while (x < right && at({x, y}) == at(corner) && !isFencedOff({x, y}, corner)) {
                ++x;
            }
            right = x;
            if (const CellRect box{corner.x, corner.y, right, y + 1};
                box.width() * box.height() > best.width() * best.height()) {
                best = box;
            }
        }
        return best;
    }

    bool isOneKind(CellRect box) const {
        bool isAlike = !box.empty() && std::max(box.width(), box.height()) <= largestPolygonSide;
        for (int y = box.top; isAlike && y < box.bottom; ++y) {
            const std::uint32_t* row = &kinds_[slotOf({box.left, y})];
            isAlike = std::count(row, row + box.width(), at(box.topLeft())) == box.width();
        }
        if (isAlike && grid_.hasFences()) {
            forEachCell(box, [&](Cell cell) { isAlike = isAlike && !isFencedOff(cell, box.topLeft()); });
        }
        return isAlike;
    }

    void cover(CellRect box) {
        for (int y = box.top; y < box.bottom; ++y) {
            std::fill_n(&kinds_[slotOf({box.left, y})], box.width(), none);
        }
    }

private:
    std::size_t slotOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y - area_.top) * area_.width() + (cell.x - area_.left);
    }

    /// Whether a fence parts a cell from the one to its left or above it, in a rectangle with that top left corner.
    bool isFencedOff(Cell cell, Cell corner) const {
        constexpr int west = 2;
        constexpr int north = 3;
        return grid_.hasFences() && ((cell.x > corner.x && !grid_.canStepBothWays(cell, west)) ||
                                     (cell.y > corner.y && !grid_.canStepBothWays(cell, north)));
    }

    /// Gives new kinds to the cells where the agent would be in the door's way.
    void setApart(std::span<const Cell> door, int agentSize) {
        const std::uint32_t firstNew = unused_;
        std::map<std::uint32_t, std::uint32_t> renamed;
        for (const Cell cell : door) {
            forEachCell(area_.intersected(CellRect::spanning(cell, cell - Cell{agentSize - 1, agentSize - 1})),
                        [&](Cell position) {
                            if (std::uint32_t& kind = kinds_[slotOf(position)]; kind < firstNew) {
                                kind = renamed.try_emplace(kind, firstNew + renamed.size()).first->second;
                            }
                        });
        }
        unused_ += renamed.size();
    }

    const CostGrid& grid_;
    CellRect area_;
    std::vector<std::uint32_t> kinds_;
    std::uint32_t unused_ = 256;
};

} // namespace

std::vector<CellRect> coverWithRectangles(const CostGrid& grid, const MeshSeams& seams, CellRect area) {
    Kinds kinds(grid, seams, area);
    std::vector<CellRect> boxes;
    forEachCell(area, [&](Cell cell) {
        if (kinds.at(cell) != Kinds::none) {
            kinds.cover(boxes.emplace_back(kinds.largestFrom(cell)));
        }
    });
    return boxes;
}

bool isExactCover(const CostGrid& grid, std::span<const CellRect> boxes) {
    Kinds kinds(grid, {}, grid.shape().bounds());
    bool isSound = true;
    forEachCell(grid.shape(), [&](Cell cell, std::size_t) {
        if (isSound && kinds.at(cell) != Kinds::none) {
            isSound = !boxes.empty() && boxes[0].topLeft() == cell && kinds.isOneKind(boxes[0]);
            if (isSound) {
                kinds.cover(boxes[0]);
                boxes = boxes.subspan(1);
            }
        }
    });
    return isSound && boxes.empty();
}

} // namespace navkiln
