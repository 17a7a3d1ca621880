#pragma once

#include "core/text/numbers.h"

#include <QLocale>
#include <QStringList>

namespace navkiln {

inline QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

inline QStringList textsOf(const std::vector<std::string>& utf8) {
    QStringList texts;
    std::ranges::transform(utf8, std::back_inserter(texts), text);
    return texts;
}

/// With a point for decimals in every locale, as in the level file.
inline QString numberText(double number, int decimals = 2) {
    return text(roundedText(number, decimals));
}

/// "1 cell", "12,000 cells".
inline QString countText(std::size_t count, const QString& noun) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count)) + ' ' + noun + (count == 1 ? "" : "s");
}

inline QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

/// A cause from the core, as a sentence of its own.
inline QString sentence(const std::string& cause) {
    return capitalised(text(cause)) + (cause.ends_with('.') ? "" : ".");
}

} // namespace navkiln
