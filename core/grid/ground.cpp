#include "core/grid/ground.h"

#include "core/grid/footprint.h"

#include <algorithm>
#include <functional>

namespace navkiln {
namespace {

/// A window's part of a row-major array, with each byte mapped.
template <typename Map>
CellBytes cutOut(std::span<const std::uint8_t> bytes, const GridShape& whole, CellRect window, const Layout& layout,
                 std::uint8_t padding, Map map) {
    NAVKILN_ASSERT(bytes.size() == whole.cellCount());
    CellBytes plane(layout.size(), padding);
    for (int y = window.top; y < window.bottom; ++y) {
        const std::uint8_t* row = bytes.data() + whole.offsetOf({window.left, y});
        std::transform(row, row + window.width(), plane.data() + layout.indexOf({0, y - window.top}), map);
    }
    return plane;
}

/// The map's outer sides bar no step.
void clearOuterSides(CellBytes& fences, const GridShape& shape) {
    const Layout layout(shape);
    const CellRect all = shape.bounds();
    for (const CellRect edge : {CellRect{0, 0, all.right, 1}, CellRect{0, all.bottom - 1, all.right, all.bottom},
                                CellRect{0, 0, 1, all.bottom}, CellRect{all.right - 1, 0, all.right, all.bottom}}) {
        forEachCell(edge, [&](Cell cell) {
            std::uint8_t& sides = fences[layout.indexOf(cell)];
            for (int side = 0; sides != 0 && side < sideCount(shape.topology); ++side) {
                sides &= shape.contains(neighbour(shape.topology, cell, side)) ? 255 : ~(1U << side);
            }
        });
    }
}

} // namespace

ClassCosts classCostsOf(std::span<const double> terrainCosts) {
    ClassCosts costs{};
    double* end = std::ranges::copy(terrainCosts, costs.data()).out;
    std::sort(costs.data(), end);
    std::fill(std::unique(costs.data(), end), costs.data() + costs.size(), blockedCost);
    return costs;
}

Footing::Footing(const GroundView& ground, const ClassCosts& classCosts, CellRect window) : shape(ground.shape) {
    NAVKILN_ASSERT(window.left % 2 == 0 && window.top % 2 == 0);
    shape.width = window.width();
    shape.height = window.height();
    const Layout layout(shape);

    std::array<std::uint8_t, 256> classOf{};
    classOf.fill(blockedClass);
    for (std::size_t terrain = 0; terrain < ground.terrainCosts.size(); ++terrain) {
        if (const double cost = ground.terrainCosts[terrain]; cost != blockedCost) {
            classOf[terrain] =
                static_cast<std::uint8_t>(std::ranges::lower_bound(classCosts, cost) - classCosts.begin());
        }
    }
    classes = cutOut(ground.terrain, ground.shape, window, layout, blockedClass,
                     [&](std::uint8_t terrain) { return classOf[terrain]; });
    for (const Cell cell : ground.closedCells) {
        if (window.contains(cell)) {
            classes[layout.indexOf(cell - window.topLeft())] = blockedClass;
        }
    }
    takeMaxInFootprint(classes, shape, ground.agentSize);

    if (ground.fences.empty()) {
        return;
    }
    fences = cutOut(ground.fences, ground.shape, window, layout, 0, std::identity());
    clearOuterSides(fences, shape);
    if (std::ranges::all_of(fences, [](std::uint8_t sides) { return sides == 0; })) {
        fences = CellBytes();
    } else if (ground.agentSize > 1) {
        blockAstrideFences(classes, fences.data(), shape, ground.agentSize);
        barred = fences;
        uniteInFootprint(barred, shape, ground.agentSize);
    }
}

} // namespace navkiln
