#pragma once

#include "core/check/check_level.h"

#include <QString>

namespace navkiln::test {

inline std::vector<Finding> findingsOf(const Level& level, std::string_view rule, BakeState state = BakeState::None) {
    std::vector<Finding> findings = checkLevel(level, {state});
    std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    return findings;
}

inline bool says(const Finding& finding, const QString& words) {
    return QString::fromStdString(finding.message).contains(words);
}

inline Level fixedBy(Level level, const Fix& fix) {
    fix.apply(level);
    return level;
}

} // namespace navkiln::test
