#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <string>

namespace navkiln {

/// Zero-based from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// "[3, 4]".
inline std::string cellText(Cell cell) {
    return "[" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + "]";
}

/// The cells with left <= x < right and top <= y < bottom.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// The smallest rectangle that holds both cells.
    static constexpr CellRect spanning(Cell a, Cell b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }
    constexpr Cell topLeft() const { return {left, top}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= left && cell.x < right && cell.y >= top && cell.y < bottom;
    }
    constexpr CellRect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr CellRect movedBy(Cell shift) const {
        return {left + shift.x, top + shift.y, right + shift.x, bottom + shift.y};
    }
    constexpr CellRect intersected(CellRect other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr CellRect united(CellRect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    friend constexpr bool operator==(const CellRect&, const CellRect&) = default;
};

constexpr CellRect boundsOf(std::span<const Cell> cells) {
    CellRect bounds;
    for (const Cell cell : cells) {
        bounds = bounds.united(CellRect::spanning(cell, cell));
    }
    return bounds;
}

/// Calls `visit(cell)` in row-major order.
template <typename Visit>
void forEachCell(CellRect box, Visit visit) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace navkiln
