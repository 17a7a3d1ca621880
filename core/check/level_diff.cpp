#include "core/check/level_diff.h"

#include "core/bake/route_plan.h"
#include "core/check/check_level.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/resize.h"
#include "core/level/entries.h"
#include "core/level/versions/cell_layers.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <iterator>
#include <set>
#include <unordered_map>

namespace navkiln {
namespace {

/// One of the two versions, with its names indexed and its grids and floods shared.
class DiffSide {
public:
    explicit DiffSide(SearchContext version) : level(version.level()), context(std::move(version)), withStops_(level) {
        for (const Marker& marker : level.markers) {
            markers_.emplace(marker.name, &marker);
        }
    }

    const Marker* marker(const std::string& name) const {
        const auto found = markers_.find(name);
        return found == markers_.end() ? nullptr : found->second;
    }

    std::vector<Marker> stopsOf(const Route& route) const {
        std::vector<Marker> stops;
        std::ranges::transform(route.via, std::back_inserter(stops), [&](const auto& name) { return *marker(name); });
        return stops;
    }

    AgentProfile profileOf(const Route& route) const { return {level, route.agent, route.closed}; }

    RoutePlan plan(const Route& route) {
        withStops_.markers = stopsOf(route);
        RoutePlan found = planRoute(withStops_, route, *context.grid(profileOf(route)), context.stop());
        return found.brokenLeg ? RoutePlan{{.cost = blockedCost}} : found;
    }

    std::vector<Finding> errors() const {
        std::vector<Finding> findings = checkLevel(level, {.stop = context.stop(), .cache = context.cache()});
        std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::Error; });
        return findings;
    }

    const Level& level;
    SearchContext context;

private:
    std::unordered_map<std::string_view, const Marker*> markers_;
    Level withStops_; ///< It has only one route's markers, so that looking them up is quick.
};

class Differ {
public:
    Differ(SearchContext before, SearchContext after)
        : before_(before.level()), after_(after.level()), old_(std::move(before)), new_(std::move(after)),
          diff_{before_.grid, after_.grid, findShift(before_, after_)},
          shift_(diff_.shift.isCertain ? diff_.shift.by : Cell()) {}

    LevelDiff run() {
        if (diff_.comparesCells()) {
            std::ranges::for_each(sharedLayers(before_, after_), [&](const CellLayer& layer) { compareLayer(layer); });
        }
        Level shifted = before_;
        shiftPositions(shifted, shift_);
        diff_.entries = differencesBetween(shifted, after_);
        diff_.reordered = reorderedSections(before_, after_);
        compareRoutes();
        compareWaysToGoals();
        compareReach();
        compareErrors();
        return std::move(diff_);
    }

private:
    void compareLayer(const CellLayer& layer) {
        switch (layer.kind) {
        case CellLayer::Kind::Terrain:
            diff_.repainted = changedCells(before_, after_, layer, shift_);
            countRepaints();
            break;
        case CellLayer::Kind::Fences:
            diff_.fences = changedFences(before_, after_, shift_);
            break;
        case CellLayer::Kind::Ground:
            diff_.ground = changedCells(before_, after_, layer, shift_).without(diff_.repainted).size();
            break;
        case CellLayer::Kind::Tiles:
            diff_.tiles += changedCells(before_, after_, layer, shift_).size();
            break;
        }
    }

    void countRepaints() {
        std::map<std::pair<int, int>, std::size_t> counts;
        diff_.repainted.forEach([&](Cell cell) { ++counts[{before_.cells.at(cell - shift_), after_.cells.at(cell)}]; });
        for (const auto& [terrains, count] : counts) {
            diff_.repaints.push_back(
                {before_.terrains[terrains.first].name, after_.terrains[terrains.second].name, count});
        }
        std::ranges::stable_sort(diff_.repaints, std::greater<>(), &LevelDiff::Repaint::cells);
    }

    void compareTrip(const std::string& name, bool isRoute, const Route& old, const Route& route) {
        if (old == route && old_.stopsOf(old) == new_.stopsOf(route) && isSameGround(route)) {
            return;
        }
        RoutePlan was = old_.plan(old);
        RoutePlan is = new_.plan(route);
        if (std::max(was.cost, is.cost) > std::min(was.cost, is.cost) * (1 + 1e-6)) {
            was.cells.resize(diff_.comparesCells() ? was.cells.size() : 0);
            std::ranges::transform(was.cells, was.cells.begin(), [&](Cell cell) { return cell + shift_; });
            diff_.trips.push_back({name, isRoute, was.cost, is.cost, std::move(was.cells), std::move(is.cells)});
        }
    }

    bool isSameGround(const Route& route) {
        const auto [known, isNew] = sameGround_.try_emplace({route.agent, route.closed});
        if (isNew) {
            known->second = *old_.context.recipe(old_.profileOf(route)) == *new_.context.recipe(new_.profileOf(route));
        }
        return known->second;
    }

    void compareRoutes() {
        const std::vector<int> oldIndices =
            indicesIn(entryNames(before_, Section::Routes), entryNames(after_, Section::Routes));
        for (std::size_t index = 0; index < oldIndices.size(); ++index) {
            if (const Route& route = after_.routes[index]; oldIndices[index] >= 0) {
                compareTrip(route.name, true, before_.routes[oldIndices[index]], route);
            }
        }
    }

    void compareWaysToGoals() {
        constexpr std::size_t mostCompared = 64;
        std::map<MarkerKind, std::vector<std::string>> inBoth;
        for (const Marker& marker : after_.markers) {
            if (old_.marker(marker.name) != nullptr) {
                inBoth[marker.kind].push_back(marker.name);
            }
        }
        const std::vector<std::string>& spawns = inBoth[MarkerKind::Spawn];
        const std::vector<std::string>& goals = inBoth[MarkerKind::Goal];
        const std::size_t compared = std::min(spawns.size() * goals.size(), mostCompared);
        for (std::size_t pair = 0; pair < compared; ++pair) {
            const Route trip{.via = {spawns[pair / goals.size()], goals[pair % goals.size()]}};
            compareTrip(trip.via[0] + " to " + trip.via[1], false, trip, trip);
        }
        diff_.tripsLeftOut = spawns.size() * goals.size() - compared;
    }

    void compareReach() {
        const auto oldGrid = old_.context.grid({before_, {}});
        const auto newGrid = new_.context.grid({after_, {}});
        const auto was =
            old_.context.reachableFrom({before_, {}}, placesOf(*oldGrid, areasOfKind(before_, MarkerKind::Spawn)));
        const auto is =
            new_.context.reachableFrom({after_, {}}, placesOf(*newGrid, areasOfKind(after_, MarkerKind::Spawn)));
        const auto change = [&](Cell old, Cell cell) {
            return (*is)[after_.grid.offsetOf(cell)] - (*was)[before_.grid.offsetOf(old)];
        };
        RunBuilder cutOff;
        RunBuilder openedUp;
        const CellRect overlap = overlapOf(before_.grid.bounds(), after_.grid.bounds(), shift_);
        forEachCell(diff_.comparesCells() ? overlap : CellRect(), [&](Cell cell) {
            const Cell old = cell - shift_;
            if (change(old, cell) != 0 && oldGrid->canStand(old) && newGrid->canStand(cell)) {
                (change(old, cell) < 0 ? cutOff : openedUp).add(cell);
            }
        });
        diff_.cutOff = CellSet(std::move(cutOff.runs));
        diff_.openedUp = CellSet(std::move(openedUp.runs));
        const auto isReached = [](const CostGrid& grid, const auto& reached, const Marker& marker) {
            return std::ranges::any_of(placesOf(grid, marker.area()),
                                       [&](Cell place) { return reached[grid.shape().offsetOf(place)] != 0; });
        };
        for (const Marker& marker : after_.markers) {
            const Marker* old = old_.marker(marker.name);
            if (const bool now = isReached(*newGrid, *is, marker);
                old != nullptr && isReached(*oldGrid, *was, *old) != now) {
                (now ? diff_.markersOpenedUp : diff_.markersCutOff).push_back(marker.name);
            }
        }
    }

    void compareErrors() {
        std::set<std::pair<std::string, std::optional<EntryRef>>> known;
        for (const Finding& finding : old_.errors()) {
            known.emplace(finding.rule, finding.entry);
        }
        for (const Finding& finding : new_.errors()) {
            if (!known.contains({finding.rule, finding.entry})) {
                diff_.newErrors.push_back(finding.message);
            }
        }
    }

    const Level& before_;
    const Level& after_;
    DiffSide old_;
    DiffSide new_;
    LevelDiff diff_;
    Cell shift_;                                                                  ///< None, if it is uncertain.
    std::map<std::pair<std::string, std::vector<std::string>>, bool> sameGround_; ///< By agent and closed doors.
};

} // namespace

LevelDiff diffLevels(SearchContext before, SearchContext after) {
    return Differ(std::move(before), std::move(after)).run();
}

std::vector<std::string> keyNames(const Difference& difference) {
    std::vector<std::string> names;
    names.reserve(difference.keys.size());
    for (const schema::Key* key : difference.keys) {
        names.emplace_back(key->name);
    }
    return names;
}

std::string differenceText(const Difference& difference) {
    const std::string subject = difference.name.empty()
                                    ? "level's `" + std::string(difference.owner->name) + "`"
                                    : entryNoun(*difference.owner->section) + " " + inQuotes(difference.name);
    return "The " + subject + " was " + nameOf(difference.how) +
           (difference.keys.empty() ? "" : ": " + listText(keyNames(difference))) + ".";
}

std::string costChangeText(const LevelDiff::Trip& trip) {

    const double change = 100 * (trip.after / trip.before - 1);
    const bool hasShare = std::isfinite(change) && trip.before != blockedCost;
    return pathCostText(trip.before) + " → " + pathCostText(trip.after) +
           (hasShare ? (change > 0 ? " (+" : " (") + roundedText(change, 1) + "%)" : "");
}

} // namespace navkiln
