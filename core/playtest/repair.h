#pragma once

#include "core/search/queries/replanner.h"

namespace navkiln {

/// Keeps a replanner from one edit to the next, and sets its work beside that of a fresh search.
class RepairTrial {
public:
    struct Outcome {
        Path path;
        bool isFirst = false;          ///< There was nothing to repair.
        std::size_t freshExpanded = 0; ///< By A* at weight 1.
    };

    /// Another goal starts again. Throws Stopped.
    Outcome run(const CostGrid& grid, Cell start, Cell goal, StopToken stop, SearchTrace& trace);

    bool remembers(Cell cell) const { return replanner_ && replanner_->remembers(cell); }

private:
    std::optional<Replanner> replanner_;
    bool hasFinished_ = false;
};

} // namespace navkiln
