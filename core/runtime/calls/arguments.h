#pragma once

#include "core/grid/ground.h"
#include "core/grid/limits.h"
#include "core/runtime/calls/failure.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <span>
#include <vector>

// Between the types of the C interface and our own.

namespace navkiln::runtime {

constexpr Cell fromC(navkiln_cell cell) {
    // Far enough to be off any map, and near enough that no arithmetic on it overflows.
    constexpr int farthest = 1 << 27;
    return {std::clamp(cell.x, -farthest, farthest), std::clamp(cell.y, -farthest, farthest)};
}

constexpr navkiln_cell toC(Cell cell) {
    return {cell.x, cell.y};
}

inline void appendCells(const navkiln_cell* cells, std::size_t count, std::vector<Cell>& all) {
    std::ranges::transform(std::span(cells, count), std::back_inserter(all), fromC);
}

inline std::vector<Cell> cellsFromC(const navkiln_cell* cells, std::size_t count) {
    std::vector<Cell> all;
    appendCells(cells, count, all);
    return all;
}

inline bool areOnMap(const GridShape& shape, const navkiln_cell* cells, std::size_t count) {
    return isArray(cells, count) &&
           holds(std::ranges::all_of(std::span(cells, count),
                                     [&](navkiln_cell cell) { return shape.contains(fromC(cell)); }),
                 "a cell is off the map, so nothing was changed");
}

inline bool isTerrainCost(double cost) {
    return holds((cost >= minTerrainCost && cost <= maxTerrainCost) || cost == blockedCost,
                 "a terrain's cost must be from 0.01 to 1000, or infinite");
}

/// Every string that a level holds is followed by a zero.
inline const char* terminated(std::string_view text) {
    return text.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
}

inline bool failOnName(const char* kind, const char* name) {
    return fail(NAVKILN_UNKNOWN_NAME, {"the level has no ", kind, " named \"", name != nullptr ? name : "", "\""});
}

/// Sets `index` to that of the entry.
template <typename Entry>
bool isNamed(const std::vector<Entry>& entries, const char* kind, const char* name, std::size_t& index) {
    index = name == nullptr ? entries.size()
                            : std::ranges::find(entries, std::string_view(name), &Entry::name) - entries.begin();
    return index < entries.size() || failOnName(kind, name);
}

// A caller's struct may be from an older or a newer header. These copy only the bytes that it has in common with ours.

template <typename Sized>
bool isSized(const Sized* given) {
    return areGiven(given) &&
           holds(given->size > sizeof given->size, "a struct's `size` is not set; start it with NAVKILN_INIT");
}

template <typename Sized>
bool isSizedOrNull(const Sized* given) {
    return given == nullptr || isSized(given);
}

template <typename Sized>
Sized readSized(const Sized* given) {
    Sized all{};
    if (given != nullptr) {
        std::memcpy(&all, given, std::min<std::size_t>(given->size, sizeof all));
    }
    return all;
}

/// The first one's size is the distance between them.
template <typename Sized>
std::vector<Sized> readSizedArray(const Sized* given, std::size_t count) {
    std::vector<Sized> all(count);
    for (std::size_t index = 0; index < count; ++index) {
        std::memcpy(&all[index], reinterpret_cast<const char*>(given) + index * given->size,
                    std::min<std::size_t>(given->size, sizeof(Sized)));
    }
    return all;
}

template <typename Sized>
void writeSized(Sized* given, Sized all) {
    all.size = given->size;
    std::memcpy(given, &all, std::min<std::size_t>(all.size, sizeof all));
}

/// For a path that a call finds: it is no path if the call fails.
inline bool isEmptied(navkiln_path* path) {
    if (!isSized(path)) {
        return false;
    }
    writeSized(path, {.cost = blockedCost});
    return true;
}

} // namespace navkiln::runtime
