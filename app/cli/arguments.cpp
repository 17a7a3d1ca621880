#include "app/cli/arguments.h"

#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <cmath>

namespace navkiln::cli {

double numberInRange(const std::string& name, const std::string& text, double lowest, double highest) {
    const auto number = parseNumber(text);
    if (!number || *number < lowest || *number > highest) {
        throw UsageError(name + " takes a number from " + exactText(lowest) + " to " + exactText(highest) + ", not " +
                         inQuotes(text) + (text.find(',') == std::string::npos ? "" : "; write decimals with a point"));
    }
    return *number;
}

std::string Arguments::format() const {
    return has("--format") ? QString::fromStdString(text("--format")).toLower().toStdString() : "text";
}

std::uint32_t Arguments::seed() const {
    return whole("--seed", 0, std::numeric_limits<int>::max(), 1);
}

double Arguments::number(const std::string& name, double lowest, double highest, double fallback) const {
    return has(name) ? numberInRange(name, text(name), lowest, highest) : fallback;
}

int Arguments::whole(const std::string& name, int lowest, int highest, int fallback) const {
    const double value = number(name, lowest, highest, fallback);
    if (value != std::floor(value)) {
        throw UsageError(name + " takes a whole number, not " + inQuotes(text(name)));
    }
    return static_cast<int>(value);
}

} // namespace navkiln::cli
