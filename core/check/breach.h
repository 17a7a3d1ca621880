#pragma once

#include "core/check/check_context.h"

namespace navkiln {

/// Why the agent has no path from a cell to an area: a closed door, a gap that is too narrow, walls or fences. It
/// points out what findBreach() would clear, with a fix that does so. Past the rule's share of explanations, it only
/// says so. Throws Stopped.
Explanation explainNoPath(CheckContext& context, const AgentProfile& profile, Cell from, const Area& to);

} // namespace navkiln
