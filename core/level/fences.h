#pragma once

#include "core/grid/topology.h"
#include "core/level/shared_grid.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace navkiln {

/// What a fence bars, as seen from one of its cells. The values are bits.
enum class Bar : std::uint8_t { Nothing, Leaving, Entering, Both };

constexpr Bar united(Bar one, Bar other) {
    return static_cast<Bar>(static_cast<unsigned>(one) | static_cast<unsigned>(other));
}
constexpr bool bars(Bar bar, Bar crossing) {
    return united(bar, crossing) == bar;
}
/// The same fence as seen from its other cell, or the one that lets agents through the other way.
constexpr Bar reversed(Bar bar) {
    return bar == Bar::Leaving ? Bar::Entering : bar == Bar::Entering ? Bar::Leaving : bar;
}

/// The side of a cell that a step in the direction `side` crosses, and what is barred there.
struct Fence {
    Cell cell;
    int side = 0;
    Bar bar = Bar::Both;

    /// The cell may be off the map.
    Fence fromBeyond(Topology topology) const {
        return {neighbour(topology, cell, side), oppositeDirection(topology, side), reversed(bar)};
    }
    friend auto operator<=>(const Fence&, const Fence&) = default;
};

/// "E", "SW".
std::string sideName(Topology topology, int side);
/// A side as files spell it: ":S" bars both directions, ">S" lets an agent only out, and "<S" only in.
std::string fenceSpelling(Topology topology, const Fence& fence);
/// The reverse, in any letter case, for a fence of the cell.
std::optional<Fence> parseFence(Topology topology, Cell cell, std::string_view spelling);
/// The items of a row or a tile, which spaces or commas part.
std::vector<std::string_view> fenceWords(std::string_view text);
/// A tile's fences, such as ":W >S"; absent if one is misspelt.
std::optional<std::vector<Fence>> parseTileFences(Topology topology, Cell cell, std::string_view text);
/// For a message about a spelling that parseFence() refuses: `:` or `>`, then E, S, W or N.
std::string fenceSpellingsText(Topology topology);
/// "the south side of [3, 4]".
std::string sideText(Topology topology, const Fence& fence);

/// A level's fences. Copies share their memory, and a level with none holds none.
class FenceLayer {
public:
    bool empty() const { return barredCrossings_ == 0; }

    /// Nothing off the map.
    Bar at(Cell cell, int side) const {
        const unsigned bits = sides_.bounds().contains(cell) ? sides_.at(cell) >> side : 0;
        return static_cast<Bar>((bits & 1U) | (bits >> 7U & 2U));
    }
    /// Replaces what is on that side, for both its cells. Either or both may be off the map.
    void set(const GridShape& shape, const Fence& fence);
    /// What is barred adds up.
    void add(const GridShape& shape, Fence fence);

    /// Each fence that is listed under a cell of the area, once, by row, column and side. A one-way fence is listed
    /// under the cell that it lets agents out of, and another under the cell with the lower side, unless that is off
    /// the map.
    void forEach(const GridShape& shape, CellRect area, const std::function<void(const Fence&)>& visit) const;
    std::vector<Fence> list(const GridShape& shape, CellRect area) const;
    std::vector<Fence> list(const GridShape& shape) const { return list(shape, shape.bounds()); }

    /// Row-major: bit d is set where leaving a cell by side d is barred. Empty when there are no fences.
    std::vector<std::uint8_t> barredExits() const;
    /// For each cell, a number that stands for all its sides.
    const SharedGrid<std::uint16_t>& sides() const { return sides_; }
    /// Around the cells whose sides differ.
    CellRect difference(const FenceLayer& other) const;

    friend bool operator==(const FenceLayer&, const FenceLayer&) = default;

private:
    void setOwnSide(const GridShape& shape, const Fence& fence);

    std::size_t barredCrossings_ = 0;
    /// A bit for each side by which leaving is barred, and above those eight the same for entering. Both cells of a
    /// side hold it, so that one on the map's edge is like any other.
    SharedGrid<std::uint16_t> sides_;
};

} // namespace navkiln
