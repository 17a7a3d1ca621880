#include "core/balance/first_arrivals.h"
#include "core/check/rules/rules.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <iterator>

namespace navkiln::rules {
namespace {

/// What each side has of the thing that a check compares.
struct Shares {
    std::vector<double> amounts;
    std::string subject;
    std::size_t worstSide = 0;
};

Shares sharesOf(CheckContext& context, const Check& check, const std::vector<Area>& sides) {
    const AgentProfile profile(context.level(), check.agent, check.closed);
    Shares shares;
    if (check.to.empty() && check.className.empty()) {
        std::ranges::transform(territoryOf(context, profile, sides)->sizes, std::back_inserter(shares.amounts),
                               [](std::size_t size) { return static_cast<double>(size); });
        shares.subject = "the number of cells reached first";
        shares.worstSide = std::ranges::min_element(shares.amounts) - shares.amounts.begin();
    } else {
        const Target target = check.to.empty() ? Target{check.className, true} : Target{check.to};
        shares.amounts = costsTo(context, profile, sides, target);
        shares.subject = (target.isClass ? "the cost to the nearest " : "the cost to ") + inQuotes(target.name);
        shares.worstSide = std::ranges::max_element(shares.amounts) - shares.amounts.begin();
    }
    return shares;
}

std::string differenceText(const Check& check, const Shares& shares, double tolerance) {
    const auto [least, greatest] = std::ranges::minmax_element(shares.amounts);
    const auto sideText = [&](auto amount) {
        return roundedText(*amount, decimalsToTellApart(*least, *greatest)) + " for " +
               inQuotes(check.sides[amount - shares.amounts.begin()]);
    };
    const double percent = 100 * spreadOf(shares.amounts);
    return shares.subject + " is " + sideText(least) + " and " + sideText(greatest) +
           (std::isfinite(percent) ? ", which is " + roundedText(percent, decimalsToTellApart(percent, tolerance)) +
                                         "% more where " + exactText(tolerance) + "% is allowed"
                                   : "");
}

void evaluateFairness(CheckContext& context, const Check& check) {
    constexpr double slack = 1e-4; // Of a percent: a difference that equals the tolerance on paper passes.
    std::vector<Area> sides(check.sides.size());
    std::ranges::transform(check.sides, sides.begin(), [&](const auto& name) { return context.marker(name).area(); });
    const Shares shares = sharesOf(context, check, sides);
    const double tolerance = check.tolerance.value_or(defaultFairPercent);
    const double worst = shares.amounts[shares.worstSide];
    const bool isNobodyThere = check.to.empty() && check.className.empty() && std::ranges::max(shares.amounts) == 0;
    if (worst != blockedCost && !isNobodyThere && 100 * spreadOf(shares.amounts) <= tolerance + slack) {
        return;
    }
    const std::string& loser = check.sides[shares.worstSide];
    const std::string stranded =
        std::ranges::min(shares.amounts) == blockedCost ? "no side has a path" : inQuotes(loser) + " has no path";
    const std::string cause = worst == blockedCost ? stranded + ", so " + shares.subject + " cannot be compared"
                              : isNobodyThere      ? "no side reaches any ground before the others"
                                                   : differenceText(check, shares, tolerance);
    Finding finding = aboutCheck(check, "check-failed", "fails: " + cause + ".");
    std::vector<Fact> amounts;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        amounts.push_back({check.sides[side], shares.amounts[side]});
        finding.cells.push_back(sides[side].box.topLeft());
    }
    finding.culprits = {finding.cells[shares.worstSide]};
    finding.data.insert(finding.data.end(), {{"reason", worst == blockedCost ? "no-path" : "unfair"},
                                             {"sides", amounts},
                                             {"worst", loser},
                                             {"percent", 100 * spreadOf(shares.amounts)}});
    context.report(std::move(finding));
}

} // namespace

void fairness(CheckContext& context) {
    for (const Check& check : context.level().checks) {
        if (check.expect == Expectation::Fair) {
            evaluateFairness(context, check);
        }
    }
}

} // namespace navkiln::rules
