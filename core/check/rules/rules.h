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
void bakeFreshness(CheckContext& context);
void missingArt(CheckContext& context);
void unpaintedTerrain(CheckContext& context);
void searchWeighted(CheckContext& context);

/// Findings of one severity are listed in this order.
inline constexpr std::array all{
    heuristicUnfit, heuristicInadmissible, markerBlocked, goalUnreachable,  routeBlocked,   fieldBlocked,
    levelChecks,    bakeFreshness,         missingArt,    unpaintedTerrain, searchWeighted,
};

} // namespace navkiln::rules
