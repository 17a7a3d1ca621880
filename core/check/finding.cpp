#include "core/check/finding.h"

namespace navkiln {

void Finding::explain(Explanation told) {
    const auto append = [](auto& to, auto& from) { std::ranges::move(from, std::back_inserter(to)); };
    if (message.ends_with('.')) {
        message.pop_back();
    }
    message += "; " + told.words + ".";
    data.push_back({"reason", std::move(told.reason)});
    append(data, told.data);
    append(fixes, told.fixes);
    culprits = std::move(told.cells);
    walk = std::move(told.walk);
}

Fix moveMarkerFix(std::string label, std::string marker, Cell to) {
    return {std::move(label), [marker = std::move(marker), to](Level& level) {
                Marker* moved = findNamed(level.markers, marker);
                if (moved != nullptr && level.grid.contains(to)) {
                    moved->at = to;
                }
            }};
}

} // namespace navkiln
