#pragma once

#include "core/grid/topology.h"

#include <bit>

namespace navkiln {

/// A map cut into square clusters, numbered row by row.
class Tiling {
public:
    /// Near the root of the map's longer side, which balances the coarse search against the local ones.
    explicit Tiling(const GridShape& shape)
        : bounds_(shape.bounds()),
          sideBits_(std::clamp(
              (static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(shape.width, shape.height) - 1))) + 1) /
                  2,
              3, 6)),
          columns_(((shape.width - 1) >> sideBits_) + 1) {}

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

private:
    CellRect bounds_;
    int sideBits_;
    int columns_;
};

} // namespace navkiln
