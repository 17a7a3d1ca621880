#include "core/check/world/world_diff.h"

#include "core/check/world/check_world.h"
#include "core/level/entries.h"
#include "core/world/world_reach.h"

namespace navkiln {
namespace {

struct WorldVersion {
    WorldVersion(const World& version, WorldSearchOptions options)
        : world(version), grids(version, cache, {}, {}, options), reach(grids, grids.cellOf(version.start)) {}

    bool reaches(int level, const Marker& marker) const {
        return std::ranges::any_of(placesOf(grids.joined().grid(level), marker.area()),
                                   [&](Cell cell) { return reach.reaches({level, cell}); });
    }

    const World& world;
    WorldCache cache;
    WorldGrids grids;
    WorldReach reach;
};

void compareLevel(const WorldVersion& with, int here, const WorldVersion& without, int there, ReachDifference& only) {
    const std::string& name = with.world.levels[here].name;
    const Level& level = *with.world.levels[here].level;
    const Level& other = *without.world.levels[there].level;
    const std::vector<int> markers =
        indicesIn(entryNames(other, Section::Markers), entryNames(level, Section::Markers));
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const Marker& marker = level.markers[index];
        if (markers[index] >= 0 && marker.reach != MarkerReach::None && with.reaches(here, marker) &&
            !without.reaches(there, other.markers[markers[index]])) {
            only.markers.push_back(name + ":" + marker.name);
        }
    }
    const std::vector<int> portals =
        indicesIn(entryNames(other, Section::Portals), entryNames(level, Section::Portals));
    for (int index = 0; index < std::ssize(portals); ++index) {
        if (portals[index] >= 0 && with.reach.takes(here, index) && !without.reach.takes(there, portals[index])) {
            only.portals.push_back(name + ":" + level.portals[index].name);
        }
    }
    // After a resize the cells cannot be paired by their coordinates.
    forEachCell(level.grid.bounds() == other.grid.bounds() ? level.grid.bounds() : CellRect(), [&](Cell cell) {
        if (with.reach.reaches({here, cell}) && without.grids.joined().canStand({there, cell}) &&
            !without.reach.reaches({there, cell})) {
            ++only.cells[name];
        }
    });
}

ReachDifference reachedOnlyIn(const WorldVersion& with, const WorldVersion& without) {
    ReachDifference only;
    for (int here = 0; here < std::ssize(with.world.levels); ++here) {
        const int there = without.world.indexOf(with.world.levels[here].name);
        if (there >= 0 && with.reach.reachesLevel(here) && without.reach.reachesLevel(there)) {
            compareLevel(with, here, without, there, only);
        } else if (there >= 0 && with.reach.reachesLevel(here)) {
            only.levels.push_back(with.world.levels[here].name);
        }
    }
    return only;
}

/// The two versions lie in different folders, so their paths always differ.
Level withoutPaths(Level level) {
    level.source.reset();
    for (Tileset& tileset : level.tilesets) {
        tileset.image.clear();
        tileset.images.clear();
    }
    return level;
}

} // namespace

WorldDiff diffWorlds(const World& before, const World& after, WorldSearchOptions options) {
    const WorldVersion old(before, options);
    const WorldVersion current(after, options);
    WorldDiff diff{.lost = reachedOnlyIn(old, current), .gained = reachedOnlyIn(current, old)};
    for (const WorldLevel& member : before.levels) {
        if (const int now = after.indexOf(member.name); now < 0) {
            diff.removed.push_back(member.name);
        } else if (withoutPaths(*member.level) != withoutPaths(*after.levels[now].level) ||
                   member.position != after.levels[now].position) {
            diff.edited.push_back(member.name);
        }
    }
    for (const WorldLevel& member : after.levels) {
        if (before.indexOf(member.name) < 0) {
            diff.added.push_back(member.name);
        }
    }
    // An error is known by its subject, since its words change with its cause.
    const auto subjectOf = [](const World& world, const WorldFinding& found) {
        const Finding& finding = found.finding;
        return std::tuple(finding.rule, found.level >= 0 ? world.levels[found.level].name : "", finding.entry,
                          finding.entry || finding.cells.empty() ? Cell() : finding.cells.front());
    };
    std::set<decltype(subjectOf(before, {}))> known;
    for (const WorldFinding& found : WorldChecker().check(before, {options})) {
        if (found.finding.severity == Severity::Error) {
            known.insert(subjectOf(before, found));
        }
    }
    for (const WorldFinding& found : WorldChecker().check(after, {options})) {
        if (found.finding.severity == Severity::Error && !found.isFolded && !known.contains(subjectOf(after, found))) {
            diff.newErrors.push_back(found.finding.message);
        }
    }
    return diff;
}

} // namespace navkiln
