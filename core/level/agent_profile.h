#pragma once

#include "core/level/level.h"

#include <string>
#include <vector>

namespace navkiln {

/// An agent with some doors closed: what tells one cost grid of a level from another.
struct AgentProfile {
    /// An empty name means the first agent. Throws UnknownName.
    AgentProfile(const Level& level, std::string_view agentName, std::vector<std::string> closedDoors = {});

    std::string agent;               ///< Never empty.
    std::vector<std::string> closed; ///< Sorted, and each door once.

    CostGrid grid(const Level& level) const;
    /// For messages: `agent "cart" with "gate" closed`.
    std::string description() const;

    friend bool operator==(const AgentProfile&, const AgentProfile&) = default;
    friend bool operator<(const AgentProfile& a, const AgentProfile& b) {
        return a.agent != b.agent ? a.agent < b.agent : a.closed < b.closed;
    }
};

} // namespace navkiln
