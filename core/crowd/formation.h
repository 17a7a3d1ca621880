#pragma once

#include "core/crowd/unit.h"
#include "core/search/fields/flow_field.h"

#include <deque>

namespace navkiln {

/// Places for a squad, in ranks across the trail of its leader. Where the ground is narrow, so are the ranks.
class Formation {
public:
    explicit Formation(double radius) : spacing_(3 * radius) {}

    /// Changes the velocities that a squad wants from following the field to keeping its places. The followers come in
    /// the order of their way to go.
    void march(const CostGrid& grid, const FlowField& field, Unit& leader, std::span<Unit*> followers);

private:
    void extendTrail(Point leader);
    /// The places across the trail at one of its crumbs, from left to right.
    std::vector<Point> rankAt(const CostGrid& grid, std::size_t crumb) const;

    double spacing_;
    std::deque<Point> trail_; ///< The newest first.
};

} // namespace navkiln
