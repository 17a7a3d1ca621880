#include "core/check/world/world_rules.h"
#include "core/text/wording.h"

#include <set>

namespace navkiln::rules {
namespace {

/// A portal or a joined edge that leads to a level.
struct Entrance {
    int from = 0;
    int portal = -1;
    CellRect edge; ///< In place of a portal.
};

/// By level, for those that are cut off. The entrances on levels that are reached come first.
std::map<int, std::vector<Entrance>> entrancesOf(const WorldContext& context) {
    std::map<int, std::vector<Entrance>> entrances;
    const auto add = [&](int to, const Entrance& entrance) {
        if (to >= 0 && to != entrance.from && !context.reach.reachesLevel(to)) {
            entrances[to].push_back(entrance);
        }
    };
    for (const bool isReached : {true, false}) {
        for (int level = 0; level < std::ssize(context.world.levels); ++level) {
            if (context.reach.reachesLevel(level) != isReached) {
                continue;
            }
            if (!isReached) {
                entrances.try_emplace(level);
            }
            const std::vector<Portal>& portals = context.world.levels[level].level->portals;
            for (int portal = 0; portal < std::ssize(portals); ++portal) {
                add(context.world.indexOf(portals[portal].to.level), {level, portal});
            }
            for (const Seam& seam : context.grids.joined().seamsOf(level)) {
                add(seam.other, {level, -1, seam.cells});
            }
        }
    }
    return entrances;
}

/// For each level that is cut off, the one whose mending would let the agent on towards it.
std::map<int, int> causesOf(const WorldContext& context, const std::map<int, std::vector<Entrance>>& entrances) {
    std::multimap<int, int> leadsTo;
    for (const auto& [level, ways] : entrances) {
        std::ranges::for_each(ways, [&, to = level](const Entrance& way) { leadsTo.emplace(way.from, to); });
    }
    std::map<int, int> causes;
    const auto spread = [&](std::vector<int> waiting) {
        std::ranges::for_each(waiting, [&](int cause) { causes[cause] = cause; });
        for (std::size_t at = 0; at < waiting.size(); ++at) { // NOLINT(modernize-loop-convert): it grows.
            for (auto [next, end] = leadsTo.equal_range(waiting[at]); next != end; ++next) {
                if (causes.try_emplace(next->second, causes.at(waiting[at])).second) {
                    waiting.push_back(next->second);
                }
            }
        }
    };
    const int start = context.world.indexOf(context.world.start.level);
    std::vector<int> nearest;
    std::vector<int> others;
    for (const auto& [level, ways] : entrances) {
        (level == start || (!ways.empty() && context.reach.reachesLevel(ways.front().from)) ? nearest : others)
            .push_back(level);
    }
    spread(nearest);
    // Then those that nothing leads to, and last the hub of each circle that is left.
    std::ranges::stable_sort(others, std::greater<>(),
                             [&](int level) { return std::pair(entrances.at(level).empty(), leadsTo.count(level)); });
    for (const int level : others) {
        if (!causes.contains(level)) {
            spread({level});
        }
    }
    return causes;
}

std::string whyItFails(const WorldContext& context, const Entrance& way) {
    const WorldLevel& from = context.world.levels[way.from];
    const std::string subject =
        way.portal >= 0 ? "portal " + inQuotes(from.level->portals[way.portal].name) + " on " : "the edge of ";
    if (!context.reach.reachesLevel(way.from)) {
        return subject + inQuotes(from.name) + " fails, since that level is cut off too";
    }
    return subject + inQuotes(from.name) + " fails, since " +
           (way.portal >= 0 ? whyNotTaken(context, way.from, way.portal)->words
                            : "no step that the start reaches leads across it");
}

std::string causeText(const WorldContext& context, int level, std::span<const Entrance> ways) {
    if (level == context.world.indexOf(context.world.start.level)) {
        return "the start itself is blocked";
    }
    constexpr std::size_t mostSaid = 3;
    std::string said;
    std::size_t failing = 0;
    std::set<std::string> behind;
    for (const Entrance& way : ways) {
        if (!context.reach.reachesLevel(way.from)) {
            behind.insert(context.world.levels[way.from].name);
        } else if (failing++ < mostSaid) {
            said += (said.empty() ? "" : "; ") + whyItFails(context, way);
        }
    }
    if (failing > 0) {
        return said + (failing > mostSaid ? "; and so do " + std::to_string(failing - mostSaid) + " more" : "");
    }
    const WorldLevel& member = context.world.levels[level];
    const std::string unjoined = !context.world.isJoined || !member.position ? ""
                                 : isHex(member.level->grid.topology)
                                     ? ", since hex levels are not joined"
                                     : ", since no side of it lies against a square level's side";
    return behind.empty()
               ? "no portal or joined edge leads to it" + unjoined
               : "only levels that are cut off too lead to it: " + nameList(std::vector(behind.begin(), behind.end()));
}

} // namespace

std::map<int, Finding> cutOffLevels(const WorldContext& context) {
    constexpr std::size_t mostListed = 100;
    const auto entrances = entrancesOf(context);
    const std::map<int, int> causes = causesOf(context, entrances);
    std::map<int, Finding> findings;
    for (const auto& [level, ways] : entrances) {
        const std::string& name = context.world.levels[level].name;
        std::vector<std::string> failures;
        for (const Entrance& way : std::span(ways).first(std::min(ways.size(), mostListed))) {
            failures.push_back(whyItFails(context, way));
        }
        Finding& finding = findings[level] = {
            .rule = "level-unreachable",
            .message = "The start does not reach " + inQuotes(name) + ": " + causeText(context, level, ways) + ".",
            .data = {{"level", name}, {"cause", context.world.levels[causes.at(level)].name}, {"entrances", failures}}};
        if (!ways.empty() && context.reach.reachesLevel(ways.front().from)) {
            const Entrance& way = ways.front();
            finding.scene = {way.from, way.portal >= 0 ? context.world.levels[way.from].level->portals[way.portal].cells
                                                       : std::vector<Cell>()};
            forEachCell(way.edge, [&](Cell cell) { finding.scene->cells.push_back(cell); });
        }
    }
    return findings;
}

} // namespace navkiln::rules
