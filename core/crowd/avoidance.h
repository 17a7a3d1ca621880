#pragma once

#include "core/crowd/neighbourhood.h"

namespace navkiln {

enum class Avoidance { Separation, Orca };
template <>
struct Spelling<Avoidance> {
    static constexpr std::array names{"separation", "orca"};
};

/// How far from each other two units can matter, if none is larger than this.
double avoidanceRange(Avoidance avoidance, double largestRadius);

/// Turns the velocity that a unit wants into one that respects the others, for a step of so many seconds.
Point avoidingVelocity(Avoidance avoidance, const CostGrid& grid, const Neighbourhood& neighbourhood,
                       const Neighbourhood::Body& self, const Unit& unit, double seconds);

} // namespace navkiln
