#include "core/level/ground.h"

namespace navkiln {

void GroundLayer::set(CellRect map, Cell cell, std::optional<std::uint8_t> terrain) {
    const std::optional<std::uint8_t> old = at(cell);
    if (old == terrain) {
        return;
    }
    if (empty()) {
        terrains_ = {map.width(), map.height()};
    }
    terrains_.set(cell, static_cast<std::uint8_t>(terrain ? *terrain + 1 : 0));
    count_ = count_ + (terrain ? 1 : 0) - (old ? 1 : 0);
    if (empty()) {
        terrains_ = {};
    }
}

GroundLayer GroundLayer::shifted(CellRect map, Cell shift) const {
    GroundLayer moved;
    forEach([&](Cell cell, std::uint8_t terrain) {
        if (map.contains(cell + shift)) {
            moved.set(map, cell + shift, terrain);
        }
    });
    return moved;
}

CellRect GroundLayer::difference(const GroundLayer& other) const {
    return terrains_.difference(other.terrains_);
}

} // namespace navkiln
