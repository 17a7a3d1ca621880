#include "core/check/level_diff.h"

#include "core/bake/route_plan.h"
#include "core/check/check_level.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/resize.h"
#include "core/level/entries.h"
#include "core/level/schema/key.h"
#include "core/search/analyses/reach.h"

#include <utility>

namespace navkiln {
namespace {

/// Collects cells that come in row-major order.
struct RunBuilder {
    void add(Cell cell) {
        if (runs.empty() || runs.back().y != cell.y || runs.back().right != cell.x) {
            runs.push_back({cell.y, cell.x, cell.x});
        }
        ++runs.back().right;
    }

    std::vector<CellRun> runs;
};

class Differ {
public:
    Differ(const Level& before, const Level& after, StopToken stop)
        : before_(before), after_(after), stop_(stop), shift_(resizeShift(before.grid, likeliestResize(before, after))),
          diff_{before.grid, after.grid} {}

    LevelDiff run() {
        compareCells();
        compareTiles();
        compareEntries();
        compareTrips();
        compareReach();
        compareErrors();
        return std::move(diff_);
    }

private:
    /// Calls `visit(old cell, new cell)` where the two maps overlap.
    template <typename Visit>
    void forEachSharedCell(Visit visit) const {
        forEachCell(after_.grid, [&](Cell cell, std::size_t) {
            if (before_.grid.contains(cell - shift_)) {
                visit(cell - shift_, cell);
            }
        });
    }

    void compareCells() {
        const std::vector<int> sameAs =
            indicesIn(entryNames(after_, Section::Terrains), entryNames(before_, Section::Terrains));
        std::map<std::pair<int, int>, std::size_t> counts;
        RunBuilder repainted;
        forEachSharedCell([&](Cell old, Cell cell) {
            if (std::cmp_not_equal(sameAs[before_.cells.at(old)], after_.cells.at(cell))) {
                ++counts[{before_.cells.at(old), after_.cells.at(cell)}];
                repainted.add(cell);
            }
        });
        diff_.repainted = CellSet(std::move(repainted.runs));
        for (const auto& [terrains, count] : counts) {
            diff_.repaints.push_back(
                {before_.terrains[terrains.first].name, after_.terrains[terrains.second].name, count});
        }
        std::ranges::stable_sort(diff_.repaints, std::greater<>(), &LevelDiff::Repaint::cells);
    }

    void compareTiles() {
        const std::vector<int> sameAs =
            indicesIn(entryNames(after_, Section::Tilesets), entryNames(before_, Section::Tilesets));
        for (const TileLayer& layer : after_.tileLayers) {
            if (const TileLayer* old = findNamed(before_.tileLayers, layer.name)) {
                forEachSharedCell([&](Cell oldCell, Cell cell) {
                    const Tile tile = old->tiles.at(oldCell);
                    const Tile same = tile.empty() ? tile : Tile(sameAs[tile.tileset()], tile.index(), tile.flips());
                    diff_.tiles += same == layer.tiles.at(cell) ? 0 : 1;
                });
            }
        }
    }

    void compareSection(Section section, bool listsChanged) {
        const std::vector<std::string> names = entryNames(after_, section);
        const std::vector<int> oldIndices = indicesIn(entryNames(before_, section), names);
        const schema::KeyValue was = schema::sectionKey(section).get(&before_);
        const schema::KeyValue is = schema::sectionKey(section).get(&after_);
        for (std::size_t index = 0; index < names.size(); ++index) {
            const int old = oldIndices[index];
            if (old < 0 || (listsChanged && was.items[old] != is.items[index])) {
                diff_.entries.push_back({{section, names[index]}, old < 0 ? "added" : "changed"});
            }
        }
    }

    void compareEntries() {
        for (const Section section : allSections) {
            if (section != Section::Tilesets && section != Section::TileLayers) {
                compareSection(section, true);
            }
        }
        if (before_.search != after_.search) {
            diff_.entries.push_back({{Section::Search}, "changed"});
        }
        compareSection(Section::Tilesets, false);
        compareSection(Section::TileLayers, false);
        for (const EntryRef& entry : entriesGone(before_, after_)) {
            diff_.entries.push_back({entry, "removed"});
        }
    }

    void compareTrip(const std::string& name, bool isRoute, const Route& old, const Route& route) {
        const auto plan = [&](const Level& level, const Route& planned) {
            RoutePlan found = planRoute(level, planned, agentGrid(level, planned.agent, planned.closed), stop_);
            return found.brokenLeg ? RoutePlan{{.cost = blockedCost}} : found;
        };
        RoutePlan was = plan(before_, old);
        RoutePlan is = plan(after_, route);
        if (std::max(was.cost, is.cost) > std::min(was.cost, is.cost) * (1 + 1e-6)) {
            std::ranges::transform(was.cells, was.cells.begin(), [&](Cell cell) { return cell + shift_; });
            diff_.trips.push_back({name, isRoute, was.cost, is.cost, std::move(was.cells), std::move(is.cells)});
        }
    }

    void compareTrips() {
        for (const Route& route : after_.routes) {
            if (const Route* old = findNamed(before_.routes, route.name)) {
                compareTrip(route.name, true, *old, route);
            }
        }
        int tripsLeft = 64;
        const auto isInBoth = [&](const Marker& marker, MarkerKind kind) {
            return marker.kind == kind && findNamed(before_.markers, marker.name) != nullptr;
        };
        for (const Marker& spawn : after_.markers) {
            for (const Marker& goal : isInBoth(spawn, MarkerKind::Spawn) ? after_.markers : std::span<const Marker>()) {
                if (isInBoth(goal, MarkerKind::Goal) && tripsLeft-- > 0) {
                    const Route trip{.via = {spawn.name, goal.name}};
                    compareTrip(spawn.name + " to " + goal.name, false, trip, trip);
                }
            }
        }
    }

    void compareReach() {
        const CostGrid oldGrid = agentGrid(before_);
        const CostGrid newGrid = agentGrid(after_);
        const auto was = reachableFrom(oldGrid, cellsOfKind(before_, MarkerKind::Spawn), stop_);
        const auto is = reachableFrom(newGrid, cellsOfKind(after_, MarkerKind::Spawn), stop_);
        const auto change = [&](Cell old, Cell cell) {
            return is[after_.grid.offsetOf(cell)] - was[before_.grid.offsetOf(old)];
        };
        RunBuilder cutOff;
        RunBuilder openedUp;
        forEachSharedCell([&](Cell old, Cell cell) {
            if (change(old, cell) != 0 && oldGrid.canStand(old) && newGrid.canStand(cell)) {
                (change(old, cell) < 0 ? cutOff : openedUp).add(cell);
            }
        });
        diff_.cutOff = CellSet(std::move(cutOff.runs));
        diff_.openedUp = CellSet(std::move(openedUp.runs));
        for (const Marker& marker : after_.markers) {
            if (const Marker* old = findNamed(before_.markers, marker.name);
                old != nullptr && change(old->at, marker.at) != 0) {
                (change(old->at, marker.at) < 0 ? diff_.markersCutOff : diff_.markersOpenedUp).push_back(marker.name);
            }
        }
    }

    void compareErrors() {
        const std::vector<Finding> known = checkLevel(before_, {.stop = stop_});
        for (const Finding& finding : checkLevel(after_, {.stop = stop_})) {
            const auto isSame = [&](const Finding& old) {
                return old.severity == Severity::Error && old.rule == finding.rule && old.entry == finding.entry;
            };
            if (finding.severity == Severity::Error && std::ranges::none_of(known, isSame)) {
                diff_.newErrors.push_back(finding.message);
            }
        }
    }

    const Level& before_;
    const Level& after_;
    StopToken stop_;
    Cell shift_;
    LevelDiff diff_;
};

} // namespace

LevelDiff diffLevels(const Level& before, const Level& after, StopToken stop) {
    return Differ(before, after, stop).run();
}

std::string costChangeText(const LevelDiff::Trip& trip) {
    const auto cost = [](double value) { return value == blockedCost ? "no path" : roundedText(value, 2); };
    const double change = 100 * (trip.after / trip.before - 1);
    const bool hasShare = std::isfinite(change) && trip.before != blockedCost;
    return cost(trip.before) + " → " + cost(trip.after) +
           (hasShare ? (change > 0 ? " (+" : " (") + roundedText(change, 1) + "%)" : "");
}

} // namespace navkiln
