#pragma once

#include "core/formats/yaml/value.h"

#include <QRegularExpression>

#include <map>

namespace navkiln {

/// Text that patterns have captured, by the name or number of its group.
using Captures = std::map<QString, QString>;

/// A regular expression for a whole text, in any letter case. A `*` after an ordinary character, or at the start,
/// stands for any text.
class Pattern {
public:
    /// Throws TextError.
    explicit Pattern(const yaml::Value& value);

    /// Throws RuleError when matching would take too long.
    bool matches(const QString& text, Captures* captures = nullptr) const;
    QStringList groupNames() const { return expression_.namedCaptureGroups(); }

    /// One that matches just that text.
    static QString literal(const QString& text);

private:
    QRegularExpression expression_;
    int line_;
};

/// A fault of a mapping that shows only on a map. Its line is the mapping file's.
struct RuleError : TextError {
    using TextError::TextError;
};

} // namespace navkiln
