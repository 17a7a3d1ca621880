#pragma once

#include "core/level/agent_profile.h"

#include <optional>
#include <string>

// Why something cannot be baked, in the words that the bake and the checks share. `grid` is always the profile's.

namespace navkiln {

/// For two markers with no path between them: `agent "cart" has no path from "start" to "exit"`.
std::string noPathText(const AgentProfile& profile, const CostGrid& grid, const Marker& from, const Marker& to);

/// A sentence about a leg with no path.
std::string brokenLegText(const Level& level, const Route& route, const CostGrid& grid, std::size_t leg);

/// A sentence when the field's agent can stand on none of its goals.
std::optional<std::string> blockedFieldText(const Level& level, const Field& field, const CostGrid& grid);

} // namespace navkiln
