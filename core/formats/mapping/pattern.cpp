#include "core/formats/mapping/pattern.h"

namespace navkiln {
namespace {

constexpr qsizetype longestPattern = 1000;

QString expressionOf(const QString& pattern) {
    QString expression;
    bool isRepeatable = false;
    bool isInSet = false;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar letter = pattern[at];
        expression += letter == '\\'                               ? pattern.mid(at++, 2)
                      : letter == '*' && !isRepeatable && !isInSet ? QString(".*")
                                                                   : QString(letter);
        isInSet = letter == '[' || (isInSet && letter != ']');
        isRepeatable = QStringView(u"\\.)]").contains(letter);
    }
    return expression;
}

} // namespace

Pattern::Pattern(const yaml::Value& value) : line_(value.node().line) {
    const QString pattern = QString::fromStdString(value.text());
    if (pattern.size() > longestPattern) {
        value.fail("is longer than the " + counted(longestPattern, "character") + " that a pattern may have");
    }
    expression_ =
        QRegularExpression("(*LIMIT_MATCH=200000)" + QRegularExpression::anchoredPattern(expressionOf(pattern)),
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    if (!expression_.isValid()) {
        value.fail("is no pattern: " + expression_.errorString().toStdString());
    }
}

bool Pattern::matches(const QString& text, Captures* captures) const {
    const QRegularExpressionMatch match = expression_.match(text);
    if (!match.isValid()) {
        throw RuleError(line_, "this pattern takes too many steps on " + shown(text.toStdString()) +
                                   "; take out a repeat inside a repeat");
    }
    if (captures != nullptr && match.hasMatch() && expression_.captureCount() > 0) {
        const QStringList names = groupNames();
        for (int group = 1; group < names.size(); ++group) {
            (*captures)[names[group].isEmpty() ? QString::number(group) : names[group]] = match.captured(group);
        }
    }
    return match.hasMatch();
}

QString Pattern::literal(const QString& text) {
    QString pattern;
    for (const QChar letter : text) {
        pattern += QStringView(u"\\.*+?^$|()[]{}").contains(letter) ? QString('\\') + letter : QString(letter);
    }
    return pattern;
}

} // namespace navkiln
