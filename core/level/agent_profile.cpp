#include "core/level/agent_profile.h"

#include "core/base/wording.h"
#include "core/level/agent_grid.h"

namespace navkiln {

AgentProfile::AgentProfile(const Level& level, std::string_view agentName, std::vector<std::string> closedDoors)
    : agent(agentNamed(level, agentName).name), closed(std::move(closedDoors)) {
    std::ranges::sort(closed);
    closed.erase(std::unique(closed.begin(), closed.end()), closed.end());
}

CostGrid AgentProfile::grid(const Level& level) const {
    return agentGrid(level, agent, closed);
}

std::string AgentProfile::description() const {
    return "agent " + inQuotes(agent) + (closed.empty() ? "" : " with " + nameList(closed) + " closed");
}

} // namespace navkiln
