#pragma once

#include "core/check/check_level.h"
#include "core/level/agent_profile.h"
#include "core/search/analyses/admissibility.h"

#include <map>
#include <memory>
#include <vector>

namespace navkiln {

/// What a rule reads and reports to. It keeps what several rules would otherwise work out again.
class CheckContext {
public:
    CheckContext(const Level& level, CheckInput input) : level_(level), input_(std::move(input)) {}

    const Level& level() const { return level_; }
    BakeState bakeState() const { return input_.bakeState; }
    bool showsPasses() const { return input_.showPasses; }
    StopToken stop() const { return input_.stop; }
    /// Absent when images are not being checked.
    std::optional<SheetFacts> sheetFacts(const Tileset& tileset) const {
        return input_.sheetFacts ? std::optional(input_.sheetFacts(tileset)) : std::nullopt;
    }

    std::optional<std::string> sourceHash(const Source& source) const {
        return input_.sourceHash ? std::optional(input_.sourceHash(source)) : std::nullopt;
    }

    std::shared_ptr<const CostGrid> grid(const AgentProfile& profile);
    /// With every door open.
    std::shared_ptr<const CostGrid> grid(const Agent& agent) { return grid({level_, agent.name}); }

    /// Cheapest when questions about one agent and start follow each other.
    bool reaches(const AgentProfile& profile, Cell from, Cell to);

    /// Closing a door only removes steps, so this holds whichever are closed.
    const SafeScale& safeScale(const Agent& agent, Heuristic heuristic);
    /// The largest scale that is safe for every agent.
    double commonSafeScale(Heuristic heuristic);

    void report(Finding finding) { findings_.push_back(std::move(finding)); }
    std::vector<Finding> takeFindings() { return std::move(findings_); }

private:
    struct Flood {
        AgentProfile profile;
        Cell start;
        std::vector<std::uint8_t> reached;
    };

    bool floodServes(const AgentProfile& profile, Cell from) const;

    const Level& level_;
    CheckInput input_;
    std::map<AgentProfile, std::shared_ptr<const CostGrid>> grids_;
    std::map<std::pair<const Agent*, Heuristic>, SafeScale> safeScales_;
    std::optional<Flood> flood_;
    std::vector<Finding> findings_;
};

} // namespace navkiln
