#pragma once

#include "core/grid/topology.h"

#include <QStringList>

namespace navkiln {

/// What the editor calls each Topology, in the enum's order.
inline QStringList gridTitles() {
    return {"Squares, 4 directions",           "Squares, 8 directions",           "Pointy hexes, odd rows shifted",
            "Pointy hexes, even rows shifted", "Flat hexes, odd columns shifted", "Flat hexes, even columns shifted"};
}

inline QString gridTitle(Topology topology) {
    return gridTitles().at(static_cast<int>(topology));
}

inline Topology gridOfTitle(const QString& title) {
    return static_cast<Topology>(gridTitles().indexOf(title));
}

} // namespace navkiln
