#include "core/check/policy.h"

#include "core/check/rules/rules.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <iterator>
#include <set>

namespace navkiln {
namespace {

Finding idleEntry(const EntryRef& entry, const char* rule, Severity severity, const std::string& message) {
    return {.rule = rule,
            .severity = severity,
            .message = message,
            .entry = entry,
            .fixes = {{"Remove it", [entry](Level& level) { removeEntry(level, entry); }}}};
}

} // namespace

bool isWorldRule(const std::string& name) {
    constexpr std::array names{"portal-broken",      "level-unreachable", "trap",
                               "portal-unreachable", "start-blocked",     "map-missing",
                               "portal-unread",      "map-reading",       "world-agents"};
    return std::ranges::count(names, name) > 0;
}

bool accepts(const Acceptance& acceptance, const Finding& finding) {
    return acceptance.rule == finding.rule && (!acceptance.about || acceptance.about == finding.entry) &&
           (!acceptance.at || std::ranges::count(finding.cells, *acceptance.at) > 0);
}

void markAccepted(Finding& finding, const Acceptance& acceptance) {
    finding.message += " Accepted: " + acceptance.reason;
    finding.data.push_back({"accepted", acceptance.reason});
    finding.severity = Severity::Note;
}

bool applySetting(std::span<const RuleSetting> settings, Finding& finding) {
    const RuleSetting* setting = findNamed(settings, finding.rule);
    if (setting != nullptr && setting->severity != RuleSeverity::Off && !finding.isAccepted()) {
        finding.severity = static_cast<Severity>(setting->severity);
    }
    return setting == nullptr || setting->severity != RuleSeverity::Off;
}

std::vector<Finding> unknownRules(std::span<const RuleSetting> settings) {
    std::vector<Finding> findings;
    for (const RuleSetting& setting : settings) {
        if (!isRule(setting.name)) {
            findings.push_back(idleEntry({Section::Rules, setting.name}, "rule-unknown", Severity::Warning,
                                         "There is no rule named " + inQuotes(setting.name) + "."));
        }
    }
    return findings;
}

Finding unusedAcceptance(const Acceptance& acceptance, const std::string& owner) {
    return idleEntry({Section::Accepted, acceptance.name}, "acceptance-unused", Severity::Note,
                     inQuotes(acceptance.name) + " accepts a finding of " + inQuotes(acceptance.rule) + " that the " +
                         owner + " does not have.");
}

bool isRule(const std::string& name) {
    return isWorldRule(name) || name == "acceptance-unused" ||
           std::ranges::any_of(rules::all,
                               [&](const rules::Rule& rule) { return std::ranges::count(rule.names, name) > 0; });
}

const Acceptance* acceptanceOf(const Level& level, const Finding& finding) {
    const auto found = std::ranges::find_if(level.accepted,
                                            [&](const Acceptance& acceptance) { return accepts(acceptance, finding); });
    return found == level.accepted.end() ? nullptr : &*found;
}

EntryRef acceptFinding(Level& level, const Finding& finding, const std::string& reason) {
    Acceptance acceptance{.rule = finding.rule, .reason = reason};
    if (finding.entry && indexOfEntry(level, *finding.entry) >= 0) {
        acceptance.about = finding.entry;
    } else if (!finding.cells.empty() && level.grid.contains(finding.cells.front())) {
        acceptance.at = finding.cells.front();
    }
    acceptance.name =
        freeName(level, Section::Accepted, finding.rule + (acceptance.about ? "-" + acceptance.about->name : ""));
    level.accepted.push_back(acceptance);
    return {Section::Accepted, acceptance.name};
}

EntryRef setRuleSeverity(Level& level, const std::string& rule, RuleSeverity severity, const std::string& reason) {
    RuleSetting* setting = findNamed(level.rules, rule);
    (setting != nullptr ? *setting : level.rules.emplace_back()) = {rule, severity, reason};
    return {Section::Rules, rule};
}

void applyPolicy(const Level& level, std::vector<Finding>& findings, bool isInWorld) {
    std::set<const Acceptance*> used;
    for (Finding& finding : findings) {
        if (const Acceptance* acceptance = acceptanceOf(level, finding)) {
            used.insert(acceptance);
            markAccepted(finding, *acceptance);
        }
    }
    for (const Acceptance& acceptance : level.accepted) {
        if (!used.contains(&acceptance) && (isInWorld || !isWorldRule(acceptance.rule))) {
            findings.push_back(unusedAcceptance(acceptance, "level"));
        }
    }
    std::ranges::move(unknownRules(level.rules), std::back_inserter(findings));
    std::vector<Finding> kept;
    for (Finding& finding : findings) {
        if (applySetting(level.rules, finding)) {
            kept.push_back(std::move(finding));
        }
    }
    findings = std::move(kept);
}

} // namespace navkiln
