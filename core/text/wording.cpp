#include "core/text/wording.h"

#include "core/text/numbers.h"

#include <cmath>
#include <vector>

namespace navkiln {

std::string inQuotes(std::string_view name) {
    return '"' + std::string(name) + '"';
}

std::string listText(std::span<const std::string> phrases) {
    std::string text;
    for (std::size_t index = 0; index < phrases.size(); ++index) {
        text += index == 0 ? "" : index + 1 == phrases.size() ? " and " : ", ";
        text += phrases[index];
    }
    return text;
}

std::string nameList(std::span<const std::string> names) {
    constexpr std::size_t mostPhrases = 4;
    const std::size_t shown = names.size() > mostPhrases ? mostPhrases - 1 : names.size();
    std::vector<std::string> phrases;
    for (const std::string& name : names.first(shown)) {
        phrases.push_back(inQuotes(name));
    }
    if (shown < names.size()) {
        phrases.push_back(std::to_string(names.size() - shown) + " more");
    }
    return listText(phrases);
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string pathCostText(double cost, int decimals) {
    return std::isinf(cost) ? "no path" : roundedText(cost, decimals);
}

int decimalsToTellApart(double a, double b) {
    constexpr int mostDecimals = 12;
    int decimals = 2;
    while (decimals < mostDecimals && roundedText(a, decimals) == roundedText(b, decimals)) {
        ++decimals;
    }
    return decimals;
}

} // namespace navkiln
