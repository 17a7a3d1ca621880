#include "core/formats/mapping/sides.h"

#include "core/level/edits/fence_edits.h"

#include <QRegularExpression>

namespace navkiln {

std::optional<unsigned> sidesNamed(Topology topology, const QString& words) {
    static const QRegularExpression gap(R"([\s,;|]+)");
    unsigned sides = 0;
    for (QString word : words.toLower().split(gap, Qt::SkipEmptyParts)) {
        if (word == "any" || word == "all" || word == "true") {
            sides = allSides(topology);
        } else if (word != "none" && word != "false") {
            for (const auto& [spelling, letter] : {std::pair("north", "n"),
                                                   {"south", "s"},
                                                   {"east", "e"},
                                                   {"west", "w"},
                                                   {"up", "n"},
                                                   {"top", "n"},
                                                   {"down", "s"},
                                                   {"bottom", "s"},
                                                   {"right", "e"},
                                                   {"left", "w"},
                                                   {"-", ""},
                                                   {"_", ""}}) {
                word.replace(spelling, letter);
            }
            const auto fence = parseFence(topology, {}, ':' + word.toStdString());
            if (!fence) {
                return std::nullopt;
            }
            sides |= 1U << static_cast<unsigned>(fence->side);
        }
    }
    return sides;
}

unsigned turnedSides(Topology topology, unsigned sides, Tile tile) {
    const Motion turn = Motion::taking(topology, {}, {}, Symmetry::of(topology, tile));
    unsigned turned = 0;
    for (int side = 0; side < sideCount(topology); ++side) {
        turned |= (sides >> static_cast<unsigned>(side) & 1U) << static_cast<unsigned>(moved({{}, side}, turn).side);
    }
    return turned;
}

} // namespace navkiln
