#include "core/check/finding.h"

#include "core/text/wording.h"

#include <iterator>

namespace navkiln {

void Finding::explain(Explanation told) {
    fences = std::move(told.fences);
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

Fix removeFencesFix(std::vector<Fence> fences) {
    std::string label = fences.size() == 1 ? "Remove the fence" : "Remove " + counted(fences.size(), "fence");
    return {std::move(label), [fences = std::move(fences)](Level& level) {
                for (const Fence& fence : fences) {
                    if (fence.side < sideCount(level.grid.topology)) {
                        level.fences.set(level.grid, {fence.cell, fence.side, Bar::Nothing});
                    }
                }
            }};
}

std::vector<std::string> fenceNames(Topology topology, std::span<const Fence> fences) {
    std::vector<std::string> names(fences.size());
    std::ranges::transform(fences, names.begin(), [&](const Fence& fence) {
        return std::to_string(fence.cell.x) + "," + std::to_string(fence.cell.y) + fenceSpelling(topology, fence);
    });
    return names;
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
