#include "core/grid/live_grid.h"

#include <algorithm>

namespace navkiln {

LiveGrid::LiveGrid(const CostGrid& from)
    : grid_(from), classes_(from.classes(), from.classes() + from.layout().size()),
      stepsOut_(from.steps(Way::Out), from.steps(Way::Out) + classes_.size()) {
    grid_.owned_.reset();
    grid_.ancestors_ = {{CostGrid::newId()}};
    grid_.classes_ = classes_.data();
    grid_.steps_.fill(stepsOut_.data());
    if (from.hasFences()) {
        stepsIn_.assign(from.steps(Way::In), from.steps(Way::In) + classes_.size());
        fences_.assign(from.fences_, from.fences_ + classes_.size());
        barred_.assign(from.barred(), from.barred() + classes_.size());
        fencedCells_ = std::ssize(fences_) - std::ranges::count(fences_, 0);
        pointAtFences();
    }

    std::vector<std::array<int, 256>> alike(256);
    const std::uint8_t* stepsIn = grid_.steps(Way::In);
    for (std::size_t cell = 0; cell < classes_.size(); ++cell) {
        ++alike[classes_[cell]][stepsIn[cell]];
    }
    for (std::uint8_t costClass = 0; costClass < blockedClass; ++costClass) {
        for (int steps = 0; steps < 256; ++steps) {
            if (const int count = alike[costClass][steps]; count != 0) {
                countSteps(costClass, static_cast<std::uint8_t>(steps), count);
            }
        }
    }
}

LiveGrid::LiveGrid(const GroundView& ground)
    : grid_(ground, CostGrid::newId()), classes_(grid_.layout().size(), blockedClass), stepsOut_(classes_.size()) {
    grid_.classes_ = classes_.data();
    grid_.steps_.fill(stepsOut_.data());
}

std::span<const LiveGrid::CellState> LiveGrid::redo(const GroundView& ground, CellRect edited) {
    const GridShape& shape = grid_.shape();
    const Layout& layout = grid_.layout();
    const auto around = [&](int distance) {
        return edited.grown(ground.agentSize - 1 + distance).intersected(shape.bounds());
    };
    changed_.clear();
    forEachCell(around(1), [&](Cell cell) { changed_.push_back(stateOf(layout.indexOf(cell))); });

    copyFooting(ground, around(0));
    findStepsOut(shape, around(1), classes_.data(), grid_.barred(), stepsOut_.data());
    if (!stepsIn_.empty()) {
        // A step that a cell affects has both its ends next to that cell.
        findStepsIn(shape, around(1), classes_.data(), stepsOut_.data(), stepsIn_.data());
    }

    std::erase_if(changed_, [&](const CellState& was) {
        const CellState now = stateOf(was.cell);
        return was.costClass == now.costClass && was.stepsOut == now.stepsOut && was.stepsIn == now.stepsIn;
    });
    bool haveKindsChanged = false;
    bool haveLinksChanged = false;
    const auto canStand = [&](const CellState& cell) { return grid_.classCosts()[cell.costClass] != blockedCost; };
    for (const CellState& was : changed_) {
        const CellState now = stateOf(was.cell);
        haveKindsChanged = countSteps(now.costClass, now.stepsIn, 1) || haveKindsChanged;
        haveKindsChanged = countSteps(was.costClass, was.stepsIn, -1) || haveKindsChanged;
        haveLinksChanged = haveLinksChanged || (canStand(was) != canStand(now) && grid_.linkTable().hasEndAt(was.cell));
    }
    if (haveKindsChanged) {
        sampleSteps();
    }
    if (haveLinksChanged) {
        setLinks(grid_.links_);
    }
    return changed_;
}

void LiveGrid::copyFooting(const GroundView& ground, CellRect area) {
    CellRect window = area.grown(ground.agentSize).intersected(ground.shape.bounds());
    window.left -= window.left % 2;
    window.top -= window.top % 2;
    GroundView near = ground;
    near.closedCells = {std::ranges::lower_bound(ground.closedCells, window.left, {}, &Cell::x),
                        std::ranges::lower_bound(ground.closedCells, window.right, {}, &Cell::x)};
    const Footing footing(near, grid_.classCosts(), window);
    if (!footing.fences.empty() && fences_.empty()) {
        makeRoomForFences();
    }

    const Layout inWindow(footing.shape);
    const std::uint8_t* barred = footing.barredSides();
    forEachCell(area, [&](Cell cell) {
        const CellIndex from = inWindow.indexOf(cell - window.topLeft());
        const CellIndex to = grid_.layout().indexOf(cell);
        classes_[to] = footing.classes[from];
        if (!fences_.empty()) {
            fencedCells_ -= fences_[to] != 0 ? 1 : 0;
            fences_[to] = barred != nullptr ? footing.fences[from] : 0;
            barred_[to] = barred != nullptr ? barred[from] : 0;
            fencedCells_ += fences_[to] != 0 ? 1 : 0;
        }
    });
    if (!fences_.empty()) {
        pointAtFences();
    }
}

void LiveGrid::makeRoomForFences() {
    stepsIn_ = stepsOut_;
    barred_.resize(classes_.size());
    fences_.resize(classes_.size());
}

void LiveGrid::pointAtFences() {
    grid_.steps_[static_cast<int>(Way::In)] = stepsIn_.data();
    grid_.fences_ = fencedCells_ > 0 ? fences_.data() : nullptr;
    grid_.barred_ = fencedCells_ > 0 ? barred_.data() : nullptr;
}

bool LiveGrid::countSteps(std::uint8_t costClass, std::uint8_t stepsIn, int count) {
    bool hasChanged = false;
    for (unsigned left = grid_.layout().directions(stepsIn); left != 0 && costClass != blockedClass; left &= left - 1) {
        int& counted = stepCounts_[costClass][isHex(grid_.shape().topology) ? stepsIn / Layout::shiftedBit : 0]
                                  [std::countr_zero(left)];
        hasChanged = hasChanged || counted == 0 || counted + count == 0;
        counted += count;
    }
    return hasChanged;
}

void LiveGrid::sampleSteps() {
    const GridShape& shape = grid_.shape();
    grid_.sampleSteps_.clear();
    for (std::uint8_t costClass = 0; grid_.classCosts()[costClass] != blockedCost; ++costClass) {
        for (const int shifted : {0, 1}) {
            const Cell to = isShiftedLine(shape.topology, 0) == (shifted == 1) ? Cell{2, 2} : Cell{3, 3};
            for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
                if (stepCounts_[costClass][shifted][direction] != 0) {
                    grid_.sampleSteps_.push_back({{neighbour(shape.topology, to, direction), to,
                                                   stepLength(shape, direction) * grid_.classCosts()[costClass]},
                                                  costClass});
                }
            }
        }
    }
    grid_.moveKindsId_ = CostGrid::newId();
}

void LiveGrid::setLinks(std::shared_ptr<const LinkTable> links) {
    grid_.links_ = std::move(links);
    grid_.checkLinks();
    grid_.moveKindsId_ = CostGrid::newId();
}

void LiveGrid::setTerrainCosts(std::span<const double> terrainCosts) {
    grid_.classCosts_ = classCostsOf(terrainCosts);
}

} // namespace navkiln
