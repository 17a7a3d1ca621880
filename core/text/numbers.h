#pragma once

#include <optional>
#include <string>
#include <string_view>

// The runtime cannot use these: the standard libraries of macOS and Android lack the calls that they make.

namespace navkiln {

/// The shortest text that reads back as the same number. Like all that follow, it ignores the locale.
std::string exactText(double number);

/// At most `decimals` places, with no trailing zeros: for people.
std::string roundedText(double number, int decimals = 4);

/// A finite decimal number and nothing else.
std::optional<double> parseNumber(std::string_view text);

} // namespace navkiln
