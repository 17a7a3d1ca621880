#include "core/check/check_level.h"

#include "core/check/policy.h"
#include "core/check/rules/rules.h"

namespace navkiln {

std::vector<Finding> runRules(const Level& level, const CheckInput& input) {
    CheckContext context(level, input);
    for (const rules::Rule& rule : rules::all) {
        input.stop.throwIfRequested();
        context.beginRule();
        if (rule.names.front() != input.skippedRule) {
            rule.run(context);
        }
    }
    return context.takeFindings();
}

std::vector<Finding> checkLevel(const Level& level, const CheckInput& input) {
    std::vector<Finding> findings = runRules(level, input);
    applyPolicy(level, findings, false);
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding& a, const Finding& b) { return a.severity < b.severity; });
    return findings;
}

} // namespace navkiln
