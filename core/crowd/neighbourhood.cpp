#include "core/crowd/neighbourhood.h"

#include <bit>
#include <numeric>

namespace navkiln {

void Neighbourhood::fill(std::span<const Unit> units, double range, const ParallelLoop& loop) {
    constexpr std::uint32_t offGround = std::numeric_limits<std::uint32_t>::max();
    const auto count = static_cast<std::uint32_t>(units.size());
    range_ = range;
    binsInCell_ = 1 / range;
    mask_ = std::bit_ceil(2 * count + 256) - 1;
    stride_ = static_cast<std::uint32_t>(std::sqrt(mask_)) | 1U;
    slots_.resize(count);
    inChunks(loop, count, [&](std::size_t index) {
        slots_[index] = units[index].transit ? offGround : binOf(units[index].position);
    });

    starts_.assign(mask_ + 2, 0);
    for (const std::uint32_t bin : slots_) {
        if (bin != offGround) {
            ++starts_[bin];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    bodies_.resize(starts_.back());
    for (std::uint32_t index = count; index-- > 0;) {
        slots_[index] = slots_[index] != offGround ? --starts_[slots_[index]] : offGround;
    }

    inChunks(loop, count, [&](std::size_t index) {
        if (const Unit& unit = units[index]; slots_[index] != offGround) {
            bodies_[slots_[index]] = {unit.position,
                                      unit.velocity,
                                      unit.wanted,
                                      unit.rank(),
                                      unit.radius,
                                      static_cast<float>(std::max(1.0, unit.pace)),
                                      static_cast<std::uint32_t>(index),
                                      unit.patience < 0,
                                      unit.role == Unit::Role::Guard};
        }
    });
}

} // namespace navkiln
