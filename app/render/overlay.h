#pragma once

#include "core/grid/cost_grid.h"
#include "core/grid/plane.h"

#include <QColor>
#include <QString>

#include <array>
#include <vector>

namespace navkiln {

struct Legend {
    struct Key {
        QRgb color;
        QString label;
    };

    QString title;
    std::vector<QRgb> ramp; ///< A gradient from `low` to `high`; may be empty.
    QString low;
    QString high;
    std::vector<Key> keys;
    QString note;
};

/// An answer about navigation, laid over the map. A byte a cell keeps it cheap to draw at any zoom.
struct Overlay {
    static constexpr std::uint8_t noArrow = 255;

    explicit Overlay(const GridShape& shape = {}) : grid(shape), shades(shape.cellCount()) {}

    GridShape grid;
    std::vector<std::uint8_t> shades; ///< Row-major indices in `palette`.
    std::array<QRgb, 256> palette{};  ///< With alpha, not premultiplied. The first stays clear.
    std::vector<std::uint8_t> arrows; ///< Row-major directions or noArrow; may be empty.
    std::vector<Move> steps;          ///< Single steps and links to point out.
    QRgb stepColor = 0xFFFFFFFF;
    std::vector<std::array<Point, 2>> lines; ///< Short ones, of a network or a mesh.
    std::vector<Cell> dots;
    std::vector<Cell> walk;
    struct Outline {
        std::vector<Cell> cells;
        QRgb color = 0;
        QString tag; ///< Under each run of touching cells.
    };
    std::vector<Outline> outlines;
    Legend legend;
};

} // namespace navkiln
