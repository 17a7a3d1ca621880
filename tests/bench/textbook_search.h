#pragma once

#include "core/grid/cost_grid.h"

#include <queue>

namespace navkiln::bench {

/// The baseline: std::priority_queue over flat arrays of doubles, on square4, hex-odd-r, or square8 with no corner
/// cutting.
class TextbookSearch {
public:
    explicit TextbookSearch(const Ground& ground);

    /// Fills a whole field, with arrows, and returns the cost at one cell of it.
    double field(Cell sample, Cell goal);
    /// A* with the grid's own distance times the cheapest cost.
    double query(Cell start, Cell goal);

private:
    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    template <Topology Grid, bool IsField>
    void search(Cell source, Cell target);
    template <bool IsField>
    double costTo(Cell source, Cell target);

    Topology topology_;
    int stride_;
    double cheapest_;
    std::vector<float> costs_;
    std::vector<double> totals_;
    std::vector<int> parents_;
    std::vector<int> stamps_; ///< `stamp_` when open in this search, and one more when closed.
    int stamp_ = 0;
};

} // namespace navkiln::bench
