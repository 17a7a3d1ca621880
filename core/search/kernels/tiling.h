#pragma once

#include "core/grid/grid_change.h"
#include "core/grid/topology.h"

#include <bit>
#include <numeric>

namespace navkiln {

/// A map cut into square clusters, numbered row by row.
class Tiling {
public:
    /// Near the root of the map's longer side, which balances the coarse search against the local ones.
    explicit Tiling(const GridShape& shape)
        : Tiling(shape,
                 std::clamp(
                     (static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(shape.width, shape.height) - 1))) +
                      1) /
                         2,
                     3, 6)) {}
    Tiling(const GridShape& shape, int sideBits)
        : bounds_(shape.bounds()), sideBits_(sideBits), columns_(((shape.width - 1) >> sideBits_) + 1) {}

    int side() const { return 1 << sideBits_; }
    int count() const { return clusterOf({bounds_.right - 1, bounds_.bottom - 1}) + 1; }
    int clusterOf(Cell cell) const { return (cell.y >> sideBits_) * columns_ + (cell.x >> sideBits_); }
    CellRect boxOf(int cluster) const {
        const Cell corner{(cluster % columns_) << sideBits_, (cluster / columns_) << sideBits_};
        return bounds_.intersected({corner.x, corner.y, corner.x + side(), corner.y + side()});
    }
    CellRect boxAround(Cell cell) const { return boxOf(clusterOf(cell)); }

    /// Visits each cluster that has one of these cells, which may be off the map.
    template <typename Visit>
    void forEachIn(CellRect cells, Visit visit) const {
        cells = cells.intersected(bounds_);
        for (int row = cells.top >> sideBits_; row << sideBits_ < cells.bottom; ++row) {
            for (int column = cells.left >> sideBits_; column << sideBits_ < cells.right; ++column) {
                visit(row * columns_ + column);
            }
        }
    }

    /// In order, and each once.
    std::vector<int> touchedBy(const GridChange& change, const Layout& layout) const {
        std::vector<int> touched(change.isEverything ? count() : 0);
        std::iota(touched.begin(), touched.end(), 0);
        for (const CellIndex cell : change.cells) {
            if (const int cluster = clusterOf(layout.cellOf(cell)); touched.empty() || touched.back() != cluster) {
                touched.push_back(cluster);
            }
        }
        std::ranges::sort(touched);
        touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
        return touched;
    }

private:
    CellRect bounds_;
    int sideBits_;
    int columns_;
};

} // namespace navkiln
