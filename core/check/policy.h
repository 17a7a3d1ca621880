#pragma once

#include "core/check/finding.h"

namespace navkiln {

bool isRule(const std::string& name);
/// One that only the check of a world reports.
bool isWorldRule(const std::string& name);

// What a level says about its own findings, in `rules` and `accepted`.

bool accepts(const Acceptance& acceptance, const Finding& finding);
/// Makes it a note that gives the reason.
void markAccepted(Finding& finding, const Acceptance& acceptance);
/// Gives it its rule's severity. Returns false if that rule is off.
bool applySetting(std::span<const RuleSetting> settings, Finding& finding);
/// A finding for each setting that names no rule.
std::vector<Finding> unknownRules(std::span<const RuleSetting> settings);
Finding unusedAcceptance(const Acceptance& acceptance, const std::string& owner);

/// The level's entry that accepts the finding, or null.
const Acceptance* acceptanceOf(const Level& level, const Finding& finding);

/// Makes the level accept this finding and no other of its rule, as far as they can be told apart.
EntryRef acceptFinding(Level& level, const Finding& finding, const std::string& reason);

EntryRef setRuleSeverity(Level& level, const std::string& rule, RuleSeverity severity, const std::string& reason);

/// Changes and drops findings as the level asks, and adds one for each of its requests that has no effect.
void applyPolicy(const Level& level, std::vector<Finding>& findings, bool isInWorld);

} // namespace navkiln
