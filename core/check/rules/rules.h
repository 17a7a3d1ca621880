#pragma once

#include "core/check/check_context.h"

#include <array>

namespace navkiln::rules {

void heuristicUnfit(CheckContext& context);
void heuristicInadmissible(CheckContext& context);
void markerBlocked(CheckContext& context);
void goalUnreachable(CheckContext& context);
void routeBlocked(CheckContext& context);
void fieldBlocked(CheckContext& context);
void levelChecks(CheckContext& context);
void fairness(CheckContext& context);
void completable(CheckContext& context);
void bakeFreshness(CheckContext& context);
void sourceChanged(CheckContext& context);
void oneWayTraps(CheckContext& context);
void blockedLinks(CheckContext& context);
void unmatchedKeys(CheckContext& context);
void markerUnreachable(CheckContext& context);
void islands(CheckContext& context);
void objectFields(CheckContext& context);
void missingArt(CheckContext& context);
void unpaintedTerrain(CheckContext& context);
void searchWeighted(CheckContext& context);

struct Rule {
    void (*run)(CheckContext&);
    std::array<std::string_view, 2> names; ///< Of what it reports, for a level's `rules`.
};

/// Findings of one severity are listed in this order.
inline constexpr std::array all{
    Rule{heuristicUnfit, {"heuristic-unfit"}},
    Rule{heuristicInadmissible, {"heuristic-inadmissible"}},
    Rule{markerBlocked, {"marker-blocked"}},
    Rule{goalUnreachable, {"goal-unreachable"}},
    Rule{routeBlocked, {"route-blocked"}},
    Rule{fieldBlocked, {"field-blocked"}},
    Rule{levelChecks, {"check-failed", "check-bounds"}},
    Rule{fairness, {"check-failed"}},
    Rule{completable, {"softlock", "check-passed"}},
    Rule{bakeFreshness, {"bake-stale", "bake-missing"}},
    Rule{sourceChanged, {"source-changed", "source-missing"}},
    Rule{objectFields, {"object-value", "object-field-unknown"}},
    Rule{oneWayTraps, {"one-way-trap"}},
    Rule{blockedLinks, {"link-blocked"}},
    Rule{unmatchedKeys, {"key-without-door", "door-without-key"}},
    Rule{markerUnreachable, {"marker-unreachable"}},
    Rule{islands, {"island"}},
    Rule{missingArt, {"image-missing", "tile-missing"}},
    Rule{unpaintedTerrain, {"unpainted-terrain"}},
    Rule{searchWeighted, {"search-weighted"}},
};

// What several rules share.

/// `words` continue the sentence that the check's name starts.
Finding aboutCheck(const Check& check, const char* rule, const std::string& words);
/// A note, when the check has a cost range that it does not apply.
std::optional<Finding> idleBounds(const Check& check);
/// "12.5, above the max_cost of 10", when the cost is out of the check's range.
std::optional<std::string> outOfRangeText(const Check& check, double cost);
Finding aboutLink(const Link& link, const char* rule, const std::string& words, Cell cell);
Fix twoWayFix(const Link& link);
/// The one-way fences that a straight step of the agent crosses.
std::vector<Fence> fencesAgainstReturn(const Level& level, const Agent& agent, const Move& step);

} // namespace navkiln::rules
