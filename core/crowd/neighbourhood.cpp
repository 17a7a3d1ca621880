#include "core/crowd/neighbourhood.h"

#include <bit>
#include <numeric>

namespace navkiln {

void Neighbourhood::fill(std::span<const Unit> units, double range) {
    const auto count = static_cast<std::uint32_t>(units.size());
    range_ = range;
    binsInCell_ = 1 / range;
    mask_ = std::bit_ceil(2 * count + 256) - 1;
    stride_ = static_cast<std::uint32_t>(std::sqrt(mask_)) | 1U;

    starts_.assign(mask_ + 2, 0);
    for (const Unit& unit : units) {
        starts_[binOf(unit.position)] += unit.transit ? 0 : 1;
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    bodies_.resize(starts_.back());
    for (std::uint32_t index = count; index-- > 0;) {
        if (const Unit& unit = units[index]; !unit.transit) {
            bodies_[--starts_[binOf(unit.position)]] = {unit.position,
                                                        unit.velocity,
                                                        unit.wanted,
                                                        index,
                                                        unit.rank(),
                                                        unit.patience < 0,
                                                        unit.role == Unit::Role::Guard};
        }
    }
}

} // namespace navkiln
