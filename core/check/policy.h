#pragma once

#include "core/check/finding.h"

namespace navkiln {

bool isRule(const std::string& name);

// What a level says about its own findings, in `rules` and `accepted`.

/// The level's entry that accepts the finding, or null.
const Acceptance* acceptanceOf(const Level& level, const Finding& finding);

/// Makes the level accept this finding and no other of its rule, as far as they can be told apart.
EntryRef acceptFinding(Level& level, const Finding& finding, const std::string& reason);

EntryRef setRuleSeverity(Level& level, const std::string& rule, RuleSeverity severity, const std::string& reason);

/// Changes and drops findings as the level asks, and adds one for each of its requests that has no effect.
void applyPolicy(const Level& level, std::vector<Finding>& findings);

} // namespace navkiln
