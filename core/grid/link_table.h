#pragma once

#include "core/grid/layout.h"

#include <limits>
#include <span>
#include <vector>

namespace navkiln {

/// A link's index among those of its level.
using LinkId = std::uint32_t;
constexpr LinkId noLink = std::numeric_limits<LinkId>::max();

/// A step, or a link in one direction.
struct Move {
    Cell from;
    Cell to;
    double cost = 1;
    LinkId link = noLink;

    bool isLink() const { return link != noLink; }
    friend auto operator<=>(const Move&, const Move&) = default;
};

struct LinkSpec {
    Cell from;
    Cell to;
    double cost = 1;
    bool twoWay = false;

    friend bool operator==(const LinkSpec&, const LinkSpec&) = default;
};

/// A level's links as directed edges, looked up by either end. It knows no agent, so all the level's grids share one.
class LinkTable {
public:
    struct End {
        CellIndex here = 0;
        CellIndex there = 0;
        std::uint32_t edge = 0; ///< An index in edges().
    };

    LinkTable() = default;
    /// Their ends are on the map.
    LinkTable(const GridShape& shape, std::span<const LinkSpec> links);

    std::size_t bytes() const {
        return edges_.size() * (sizeof(Move) + 2 * sizeof(End)) + leaving_.mayBeLinked.size() / 4;
    }
    /// In the order of their links. A link from a cell to itself has none.
    std::span<const Move> edges() const { return edges_; }
    /// Both are in the order of edges().
    std::span<const End> leaving(CellIndex cell) const { return leaving_.at(cell); }
    std::span<const End> entering(CellIndex cell) const { return entering_.at(cell); }

    bool hasEndAt(CellIndex cell) const { return !leaving(cell).empty() || !entering(cell).empty(); }

private:
    struct Ends {
        std::span<const End> at(CellIndex cell) const {
            return ends.empty() || !mayBeLinked[cell & mask] ? std::span<const End>() : find(cell);
        }
        std::span<const End> find(CellIndex cell) const;
        void index(std::size_t cells);

        std::vector<End> ends;
        /// By the low bits of a cell's index, so that its size follows the links and not the map.
        std::vector<bool> mayBeLinked;
        CellIndex mask = 0;
    };

    std::vector<Move> edges_;
    Ends leaving_;
    Ends entering_;
};

} // namespace navkiln
