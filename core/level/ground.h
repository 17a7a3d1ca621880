#pragma once

#include "core/level/shared_grid.h"

#include <cstdint>
#include <optional>

namespace navkiln {

/// The terrains that lie under tiles which paint a terrain of their own: the sand under a tree. They are what is drawn
/// there, and what comes back when the tile goes. No search reads them. A level with none holds no memory for them.
class GroundLayer {
public:
    bool empty() const { return count_ == 0; }
    /// An index in Level::terrains.
    std::optional<std::uint8_t> at(Cell cell) const {
        const std::uint8_t stored = empty() ? 0 : terrains_.at(cell);
        return stored == 0 ? std::nullopt : std::optional<std::uint8_t>(stored - 1);
    }
    /// `map` is the level's bounds.
    void set(CellRect map, Cell cell, std::optional<std::uint8_t> terrain);

    /// Calls `visit(cell, terrain)`, row by row.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        forEachCell(terrains_.bounds(), [&](Cell cell) {
            if (const auto terrain = at(cell)) {
                visit(cell, *terrain);
            }
        });
    }

    /// The part that lies on a map of that size after a shift.
    GroundLayer shifted(CellRect map, Cell shift) const;
    /// Around the cells that differ.
    CellRect difference(const GroundLayer& other) const;

    friend bool operator==(const GroundLayer&, const GroundLayer&) = default;

private:
    std::size_t count_ = 0;
    SharedGrid<std::uint8_t> terrains_; ///< Each index plus 1.
};

} // namespace navkiln
