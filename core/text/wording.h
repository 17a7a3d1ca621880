#pragma once

#include <span>
#include <string>
#include <string_view>

namespace navkiln {

std::string inQuotes(std::string_view name);

/// "a, b and c".
std::string listText(std::span<const std::string> phrases);

/// The names in quotes. Past the first few it only counts them, so that a message stays short.
std::string nameList(std::span<const std::string> names);

/// "1 field", "2 fields".
std::string counted(std::size_t count, std::string_view noun);

/// "12.5", or "no path" for an infinite one.
std::string pathCostText(double cost, int decimals = 2);

/// Two decimal places, or as many more as it takes for the numbers to read differently.
int decimalsToTellApart(double a, double b);

} // namespace navkiln
