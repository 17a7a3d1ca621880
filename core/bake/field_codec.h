#pragma once

#include "core/base/error.h"
#include "core/search/fields/flow_field.h"

#include <vector>

// A baked field stores each cell's arrow and entering cost, from which its cost to the goal follows.
// docs/baked-data.md lays out the bytes.

namespace navkiln {

/// `grid` is the one that the field was found on. Throws Stopped.
std::vector<std::uint8_t> encodeField(const FlowField& field, const CostGrid& grid, StopToken stop = {});

struct DamagedField : Error {
    explicit DamagedField(const std::string& cause) : Error("the baked field is damaged: " + cause) {}
};

/// A field as a game gets it back. Every chain of arrows in it ends at a goal.
class DecodedField {
public:
    /// Trusts nothing in `data`, which must be a field for a grid of this size and topology. Throws DamagedField.
    DecodedField(std::span<const std::uint8_t> data, const GridShape& shape);

    const GridShape& shape() const { return shape_; }
    /// blockedCost where no goal can be reached.
    double costAt(Cell cell) const { return costs_[shape_.offsetOf(cell)]; }
    /// Row-major, as core/search/fields/field_arrows.h says.
    std::span<const std::uint8_t> arrows() const { return arrows_; }
    /// Absent at a goal and where no goal can be reached.
    std::optional<Cell> next(Cell cell) const;

private:
    void rebuildCosts(std::span<const std::uint8_t> classes, std::span<const double> classCosts, double diagonal);
    /// Null when the table has no link from the cell.
    const Move* linkFrom(Cell cell) const;

    GridShape shape_;
    std::vector<std::uint8_t> arrows_;
    std::vector<Move> links_; ///< In the row-major order of their starts.
    std::vector<double> costs_;
};

} // namespace navkiln
