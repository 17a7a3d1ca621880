#pragma once

#include "core/bake/search_context.h"
#include "core/check/check_level.h"
#include "core/search/analyses/admissibility.h"

#include <set>
#include <unordered_map>
#include <vector>

namespace navkiln {

/// What a rule reads and reports to.
class CheckContext : public SearchContext {
public:
    CheckContext(const Level& level, CheckInput input)
        : SearchContext(level, input.stop, input.cache), input_(std::move(input)) {}

    BakeState bakeState() const { return input_.bakeState; }
    const std::optional<Surroundings>& surroundings() const { return input_.surroundings; }
    bool showsPasses() const { return input_.showPasses; }
    /// Absent when images are not being checked.
    std::optional<SheetFacts> sheetFacts(const Tileset& tileset) const {
        return input_.sheetFacts ? std::optional(input_.sheetFacts(tileset)) : std::nullopt;
    }

    std::optional<std::string> sourceHash(const Source& source) const {
        return input_.sourceHash ? std::optional(input_.sourceHash(source)) : std::nullopt;
    }

    /// By an index, since thousands of checks may each name one of thousands. Throws UnknownName.
    const Marker& marker(const std::string& name);

    /// Whether a rule may complain about it: it has a reach, or a field, route or check uses it.
    bool isChecked(const Marker& marker);

    /// An explanation may take a search of the whole map, so a rule gives only this many.
    std::size_t mostExplanations() const;
    /// False once the rule that is running has had that many.
    bool takeExplanation() { return explanations_++ < mostExplanations(); }
    void beginRule() { explanations_ = 0; }

    using SearchContext::grid;
    /// With every door open.
    std::shared_ptr<const CostGrid> grid(const Agent& agent) { return grid({level(), agent.name}); }

    /// Closing a door only removes steps, so this holds whichever are closed.
    SafeScale safeScale(const Agent& agent, Heuristic heuristic);
    /// The largest scale that is safe for every agent.
    double commonSafeScale(Heuristic heuristic);

    void report(Finding finding) { findings_.push_back(std::move(finding)); }
    std::vector<Finding> takeFindings() { return std::move(findings_); }

private:
    CheckInput input_;
    std::vector<Finding> findings_;
    std::unordered_map<std::string_view, const Marker*> markers_;
    std::optional<std::set<std::string>> usedMarkers_;
    std::size_t explanations_ = 0;
};

} // namespace navkiln
