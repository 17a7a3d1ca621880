#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln::bench {

/// The baseline: std::priority_queue over flat arrays of doubles, on a square8 map with no corner cutting.
class TextbookSearch {
public:
    explicit TextbookSearch(const Ground& ground);

    /// Fills a whole field, with arrows, and returns the cost at one cell of it.
    double field(Cell goal, Cell sample);
    /// A* with the octile distance times the cheapest cost.
    double query(Cell start, Cell goal);

private:
    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    template <bool Backwards, typename Estimate>
    void search(int source, int target, Estimate estimate);

    int stride_;
    double cheapest_;
    std::vector<float> costs_;
    std::vector<double> totals_;
    std::vector<int> parents_;
    std::vector<int> stamps_; ///< `stamp_` when open in this search, and one more when closed.
    int stamp_ = 0;
};

} // namespace navkiln::bench
