#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

/// The cells of one row whose centres lie in an ellipse. `half` holds its two radii.
CellRun chordOf(Topology topology, int y, Point centre, Point half, int parity) {
    const Point first = centreOf(topology, {parity, y});
    const double height = (first.y - centre.y) / half.y;
    if (std::abs(height) > 1) {
        return {};
    }
    const double reach = half.x * std::sqrt(1 - height * height);
    const double pitch = isFlatTop(topology) ? hexPitch : 1;
    return {y, parity + static_cast<int>(std::ceil((centre.x - reach - first.x) / pitch)),
            parity + static_cast<int>(std::floor((centre.x + reach - first.x) / pitch)) + 1};
}

void addEllipse(std::vector<CellRun>& runs, Topology topology, Point centre, Point half) {
    const int top = cellAt(topology, centre - Point{0, half.y}).y - 1;
    const int bottom = cellAt(topology, centre + Point{0, half.y}).y + 1;
    for (int y = top; y <= bottom; ++y) {
        if (!isFlatTop(topology)) {
            runs.push_back(chordOf(topology, y, centre, half, 0));
            continue;
        }
        // A row of flat tops zigzags: its even and odd columns each have their own chord, and share the shorter.
        const std::array chords{chordOf(topology, y, centre, half, 0), chordOf(topology, y, centre, half, 1)};
        const CellRun shared{y, std::max(chords[0].left, chords[1].left), std::min(chords[0].right, chords[1].right)};
        runs.push_back(shared);
        for (const int parity : {0, 1}) {
            for (int x = chords[parity].left; x < chords[parity].right; ++x) {
                if (x >= shared.left && x < shared.right) {
                    x = shared.right - 1;
                } else if ((x & 1) == parity) {
                    runs.push_back({y, x, x + 1});
                }
            }
        }
    }
}

void addDab(std::vector<CellRun>& runs, Topology topology, Cell cell, int size, bool round) {
    if (!round) {
        const Cell corner = cell - Cell{(size - 1) / 2, (size - 1) / 2};
        for (int y = corner.y; y < corner.y + size; ++y) {
            runs.push_back({y, corner.x, corner.x + size});
        }
        return;
    }
    const double offCentre = size % 2 == 0 && !isHex(topology) ? 0.5 : 0;
    const double radius = size / 2.0 + (isHex(topology) ? 0.01 : -0.1);
    addEllipse(runs, topology, centreOf(topology, cell) + Point{offCentre, offCentre}, {radius, radius});
}

/// The cells that have both ends of their row's run, and the three cells above and below, in the set.
CellSet deepInside(const CellSet& cells) {
    const auto shrunk = [&](int down) {
        std::vector<CellRun> runs = cells.runs();
        for (CellRun& run : runs) {
            run = {run.y + down, run.left + 1, run.right - 1};
        }
        return CellSet(std::move(runs));
    };
    return shrunk(-1).intersected(shrunk(0)).intersected(shrunk(1));
}

} // namespace

CellSet brushStroke(Topology topology, Cell from, Cell to, int size, bool round) {
    std::vector<CellRun> runs;
    Cell previous = from;
    for (const Cell cell : cellsAlong(topology, from, to)) {
        // Cells that touch only at a corner would make a wall that leaks, or a road that 4-way agents cannot follow.
        if (!isHex(topology) && cell.x != previous.x && cell.y != previous.y) {
            addDab(runs, topology, {cell.x, previous.y}, size, round);
        }
        addDab(runs, topology, cell, size, round);
        previous = cell;
    }
    return CellSet(std::move(runs));
}

CellSet ellipseIn(Topology topology, CellRect box) {
    if (std::min(box.width(), box.height()) <= 2) {
        return CellSet(box);
    }
    const Point first = centreOf(topology, box.topLeft());
    const Point last = centreOf(topology, {box.right - 1, box.bottom - 1});
    std::vector<CellRun> runs;
    addEllipse(runs, topology, (first + last) * 0.5, (last - first) * 0.5 + Point{0.4, 0.4});
    return CellSet(std::move(runs)).clipped(box);
}

CellSet rimOf(Topology topology, const CellSet& cells) {
    CellSet rim = cells.without(deepInside(cells));
    if (!isHex(topology)) {
        return rim;
    }
    std::vector<Cell> touching;
    rim.forEach([&](Cell cell) {
        for (int side = 0; side < sideCount(topology); ++side) {
            if (!cells.contains(neighbour(topology, cell, side))) {
                touching.push_back(cell);
                return;
            }
        }
    });
    return CellSet(touching);
}

CellSet patchAt(const Level& level, Cell start, const TileLayer* layer) {
    const GridShape& grid = level.grid;
    if (!grid.contains(start)) {
        return {};
    }
    // A tree does not part the sand that it stands on.
    const std::uint8_t terrain = level.shownTerrain(start);
    std::vector<bool> taken(grid.cellCount());
    const auto isOpen = [&](Cell cell) {
        return grid.contains(cell) && !taken[grid.offsetOf(cell)] && level.shownTerrain(cell) == terrain &&
               (layer == nullptr || layer->tiles.at(cell) == layer->tiles.at(start));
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

} // namespace navkiln
