#include "core/check/policy.h"

#include "core/base/wording.h"
#include "core/check/rules/rules.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"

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

bool isRule(const std::string& name) {
    return name == "acceptance-unused" || std::ranges::any_of(rules::all, [&](const rules::Rule& rule) {
               return std::ranges::count(rule.names, name) > 0;
           });
}

const Acceptance* acceptanceOf(const Level& level, const Finding& finding) {
    const auto found = std::ranges::find_if(level.accepted, [&](const Acceptance& acceptance) {
        return acceptance.rule == finding.rule && (!acceptance.about || acceptance.about == finding.entry) &&
               (!acceptance.at || std::ranges::count(finding.cells, *acceptance.at) > 0);
    });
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

void applyPolicy(const Level& level, std::vector<Finding>& findings) {
    std::set<const Acceptance*> used;
    for (Finding& finding : findings) {
        if (const Acceptance* acceptance = acceptanceOf(level, finding)) {
            used.insert(acceptance);
            finding.message += " Accepted: " + acceptance->reason;
            finding.data.push_back({"accepted", acceptance->reason});
            finding.severity = Severity::Note;
        }
    }
    for (const Acceptance& acceptance : level.accepted) {
        if (!used.contains(&acceptance)) {
            findings.push_back(idleEntry({Section::Accepted, acceptance.name}, "acceptance-unused", Severity::Note,
                                         inQuotes(acceptance.name) + " accepts a finding of " +
                                             inQuotes(acceptance.rule) + " that the level does not have."));
        }
    }
    for (const RuleSetting& setting : level.rules) {
        if (!isRule(setting.name)) {
            findings.push_back(idleEntry({Section::Rules, setting.name}, "rule-unknown", Severity::Warning,
                                         "There is no rule named " + inQuotes(setting.name) + "."));
        }
        std::erase_if(findings, [&](const Finding& finding) {
            return finding.rule == setting.name && setting.severity == RuleSeverity::Off;
        });
        for (Finding& finding : findings) {
            if (finding.rule == setting.name && !finding.isAccepted()) {
                finding.severity = static_cast<Severity>(setting.severity);
            }
        }
    }
}

} // namespace navkiln
