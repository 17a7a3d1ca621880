#pragma once

#include "core/check/check_context.h"

namespace navkiln {

/// Why the agent has no path from one cell to another: a closed door, a gap that is too narrow, or walls. It points
/// out the fewest cells whose clearing makes a path, with a fix that clears them. For a large agent they are few, but
/// not always the fewest. Past the rule's share of explanations, it only says so. Throws Stopped.
Explanation explainNoPath(CheckContext& context, const AgentProfile& profile, Cell from, Cell to);

} // namespace navkiln
