#pragma once

#include "core/grid/topology.h"

#include <span>
#include <vector>

namespace navkiln {

/// The cells of one row with left <= x < right.
struct CellRun {
    int y = 0;
    int left = 0;
    int right = 0;

    friend auto operator<=>(const CellRun&, const CellRun&) = default;
};

/// A set of cells as runs, so that filling a whole map costs a few numbers a row.
class CellSet {
public:
    CellSet() = default;
    /// The runs may come in any order, and overlap.
    explicit CellSet(std::vector<CellRun> runs);
    explicit CellSet(std::span<const Cell> cells);
    explicit CellSet(CellRect rect);

    /// From the top left; no two touch.
    const std::vector<CellRun>& runs() const { return runs_; }
    bool empty() const { return runs_.empty(); }
    bool contains(Cell cell) const;
    CellRect bounds() const;
    std::size_t size() const;

    CellSet clipped(CellRect rect) const;
    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet intersected(const CellSet& other) const { return without(without(other)); }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (const CellRun& run : runs_) {
            for (int x = run.left; x < run.right; ++x) {
                visit(Cell{x, run.y});
            }
        }
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::vector<CellRun> runs_;
};

} // namespace navkiln
