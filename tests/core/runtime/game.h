#pragma once

#include "core/formats/export/exports.h"
#include "core/runtime/include/navkiln/runtime.hpp"
#include "tests/support/reference.h"

#include <QTest>

namespace navkiln::test {

/// A level as a game gets it.
struct Game {
    explicit Game(const Level& from, const Preparations& preparations = {})
        : bytes(navBytes(from, bakeLevel(from).bake, preparations)),
          level(runtime::openMemory(bytes.data(), bytes.size())) {}

    /// Another copy of the level, through the C++ interface. It must not outlive this.
    api::Level open() const { return *api::Level::openMemory(bytes.data(), bytes.size()); }

    std::string bytes;
    runtime::LevelPtr level;
};

inline navkiln_cell toC(Cell cell) {
    return {cell.x, cell.y};
}

inline Cell fromC(navkiln_cell cell) {
    return {cell.x, cell.y};
}

inline std::vector<Cell> cellsOf(const navkiln_path& path) {
    std::vector<Cell> cells(path.cell_count);
    std::ranges::transform(std::span(path.cells, path.cell_count), cells.begin(), fromC);
    return cells;
}

inline void compareFields(const navkiln_field* field, const FlowField& wanted) {
    forEachCell(wanted.shape(), [&](Cell cell, std::size_t) {
        const navkiln_sample sample = navkiln_sample_cell(field, toC(cell));
        QVERIFY(sameCost(sample.cost, wanted.costAt(cell)) && fromC(sample.next) == wanted.next(cell).value_or(cell));
    });
}

} // namespace navkiln::test
