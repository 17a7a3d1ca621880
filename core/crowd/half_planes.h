#pragma once

#include "core/grid/plane.h"

#include <span>

namespace navkiln {

/// The velocities v with dot(v, normal) >= least. The normal has length 1.
struct HalfPlane {
    Point normal;
    double least = 0;
    bool firm = false; ///< Never given way. Standing still must satisfy it.
};

/// The velocity nearest to `wanted`, and no faster than `topSpeed`, that lies in all the half-planes. Where there is
/// none, those that are not firm give way alike, by as little as will do.
Point nearestAllowed(Point wanted, double topSpeed, std::span<const HalfPlane> planes);

} // namespace navkiln
