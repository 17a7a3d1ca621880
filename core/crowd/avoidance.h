#pragma once

#include "core/crowd/half_planes.h"
#include "core/crowd/neighbourhood.h"

namespace navkiln {

enum class Avoidance { Separation, Orca };
template <>
struct Spelling<Avoidance> {
    static constexpr std::array names{"separation", "orca"};
};

/// Turns the velocity that each unit wants into one that respects the others.
class Avoider {
public:
    explicit Avoider(double radius) : radius_(radius) {}

    void steer(const CostGrid& grid, std::span<Unit> units, Avoidance avoidance);

private:
    using Body = Neighbourhood::Body;

    Point separated(const Body& self) const;
    Point reciprocal(const CostGrid& grid, const Unit& unit, const Body& self);
    HalfPlane safeFrom(const Body& self, const Body& other) const;

    double radius_;
    Neighbourhood neighbourhood_;
    std::vector<std::pair<double, const Body*>> nearest_;
    std::vector<HalfPlane> planes_;
};

} // namespace navkiln
