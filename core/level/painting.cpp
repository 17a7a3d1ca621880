#include "core/level/painting.h"

#include "core/grid/plane.h"

namespace navkiln {
namespace {

void addDab(std::vector<CellRun>& runs, Topology topology, Cell cell, int size) {
    const double offCentre = size % 2 == 0 ? 0.5 : 0;
    const Point centre = centreOf(topology, cell) + (isHex(topology) ? Point{} : Point{offCentre, offCentre});
    const double radius = size / 2.0 + (isHex(topology) ? 0.01 : -0.1);
    for (int y = cell.y - size; y <= cell.y + size; ++y) {
        CellRun run{y, cell.x + size, cell.x - size};
        for (int x = cell.x - size; x <= cell.x + size; ++x) {
            const Point offset = centreOf(topology, {x, y}) - centre;
            if (offset.x * offset.x + offset.y * offset.y <= radius * radius) {
                run = {y, std::min(run.left, x), x + 1};
            }
        }
        runs.push_back(run);
    }
}

} // namespace

CellSet brushStroke(Topology topology, Cell from, Cell to, int size) {
    std::vector<CellRun> runs;
    Cell previous = from;
    for (const Cell cell : cellsAlong(topology, from, to)) {
        // Cells that touch only at a corner would make a wall that leaks, or a road that 4-way agents cannot follow.
        if (!isHex(topology) && cell.x != previous.x && cell.y != previous.y) {
            addDab(runs, topology, {cell.x, previous.y}, size);
        }
        addDab(runs, topology, cell, size);
        previous = cell;
    }
    return CellSet(std::move(runs));
}

CellSet terrainPatch(const Level& level, Cell start) {
    const GridShape& grid = level.grid;
    if (!grid.contains(start)) {
        return {};
    }
    const std::uint8_t terrain = level.cells.at(start);
    std::vector<bool> taken(grid.cellCount());
    const auto isOpen = [&](Cell cell) {
        return grid.contains(cell) && !taken[grid.offsetOf(cell)] && level.cells.at(cell) == terrain;
    };
    std::vector<CellRun> runs;
    const auto takeRun = [&](Cell cell) {
        CellRun run{cell.y, cell.x, cell.x};
        while (isOpen({run.left - 1, run.y})) {
            --run.left;
        }
        while (isOpen({run.right, run.y})) {
            ++run.right;
        }
        std::fill_n(taken.begin() + grid.offsetOf({run.left, run.y}), run.right - run.left, true);
        runs.push_back(run);
    };
    takeRun(start);
    for (std::size_t done = 0; done < runs.size();) {
        const CellRun run = runs[done++];
        for (int x = run.left; x < run.right; ++x) {
            for (int side = 0; side < sideCount(grid.topology); ++side) {
                if (const Cell next = neighbour(grid.topology, {x, run.y}, side); next.y != run.y && isOpen(next)) {
                    takeRun(next);
                }
            }
        }
    }
    return CellSet(std::move(runs));
}

void paintTerrain(Level& level, const CellSet& cells, int terrain) {
    const std::vector<std::uint8_t> row(level.grid.width, static_cast<std::uint8_t>(terrain));
    const CellSet onMap = cells.clipped(level.grid.bounds());
    for (const CellRun& run : onMap.runs()) {
        level.cells.write({run.left, run.y}, std::span(row).first(run.right - run.left));
    }
}

} // namespace navkiln
