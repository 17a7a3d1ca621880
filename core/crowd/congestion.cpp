#include "core/crowd/congestion.h"

#include <algorithm>

namespace navkiln {
namespace {

constexpr double secondsBetweenRoutings = 1;
/// The share of a jam that is remembered a second later. Without memory, a whole army would swing from side to side.
constexpr float persistence = 0.7F;
constexpr int mostMultiple = 8;

} // namespace

bool Congestion::note(const Layout& layout, std::span<const Unit> units, double seconds) {
    lost_.resize(layout.size());
    for (const Unit& unit : units) {
        lost_[layout.indexOf(unit.cell)] += static_cast<float>(unit.heldUp * seconds);
    }
    sinceRouting_ += seconds;
    if (sinceRouting_ < secondsBetweenRoutings - 1e-9) {
        return false;
    }
    sinceRouting_ = 0;
    // Flushing what is left keeps the numbers normal, which processors treat alike.
    std::ranges::transform(lost_, lost_.begin(), [](float lost) { return lost < 0.01F ? 0 : lost * persistence; });
    return true;
}

CostGrid Congestion::priced(const CostGrid& grid) const {
    // A grid has room for only so many costs. Past that, the higher multiples are left out.
    const ClassCosts& plain = grid.classCosts();
    const int classCount = grid.classCount();
    const int multiples = std::min(mostMultiple, blockedClass / std::max(classCount, 1));
    std::vector<double> costs;
    for (int slot = 0; slot < classCount * multiples; ++slot) {
        const int costClass = slot / multiples;
        costs.push_back(plain[costClass] * (1 + slot % multiples));
    }
    const ClassCosts sorted = classCostsOf(costs);
    std::vector<std::uint8_t> classOf(costs.size());
    std::ranges::transform(costs, classOf.begin(), [&](double cost) {
        return static_cast<std::uint8_t>(std::ranges::lower_bound(sorted, cost) - sorted.begin());
    });

    CellBytes classes(grid.layout().size(), blockedClass);
    for (std::size_t cell = 0; cell < classes.size(); ++cell) {
        if (const int costClass = grid.classes()[cell]; costClass < classCount) {
            const float lost = lost_.empty() ? 0 : std::min(lost_[cell], static_cast<float>(multiples - 1));
            classes[cell] = classOf[costClass * multiples + static_cast<int>(lost)];
        }
    }
    return grid.repriced(std::move(classes), sorted);
}

} // namespace navkiln
