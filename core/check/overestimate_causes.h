#pragma once

#include "core/check/check_context.h"

#include <string>
#include <vector>

namespace navkiln {

/// Why a level's `search` overestimates for one agent.
struct OverestimateCauses {
    std::vector<std::string> clauses; ///< Each a part of a sentence, in a designer's words.
    bool heuristicMisfits = false;    ///< It measures some step as longer than it is, whatever the terrain.
};

/// The level's scale must be a number above the agent's largest safe one.
OverestimateCauses overestimateCauses(CheckContext& context, const Agent& agent);

} // namespace navkiln
