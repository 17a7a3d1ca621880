#pragma once

#include "core/runtime/live_level.h"
#include "core/search/fields/live_field.h"
#include "core/search/queries/path_finder.h"
#include "core/search/queries/replanner.h"

#include <cstring>

// What the C interface's handles hold, and what all its functions share.

namespace navkiln::runtime {

/// The arrays behind a navkiln_path.
struct PathArrays {
    std::vector<navkiln_cell> cells;
    std::vector<navkiln_point> points;
    std::vector<std::uint32_t> waypoints;

    /// Without `keepsWaypoints`, every cell is one.
    void fill(const Placement& placement, std::span<const Cell> walk, bool keepsWaypoints);
    void fillTaut(const Placement& placement, const Path& path);
    navkiln_path view(double cost, std::size_t expanded) const;
};

constexpr Cell fromC(navkiln_cell cell) {
    // Far enough to be off any map, and near enough that no arithmetic on it overflows.
    constexpr int farthest = 1 << 27;
    return {std::clamp(cell.x, -farthest, farthest), std::clamp(cell.y, -farthest, farthest)};
}
constexpr navkiln_cell toC(Cell cell) {
    return {cell.x, cell.y};
}

/// The file ends every string with a zero.
inline const char* terminated(std::string_view text) {
    return text.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
}

/// Throws Failure.
std::vector<Cell> cellsFromC(const navkiln_cell* cells, std::size_t count);

/// Null means the first. Throws Failure.
std::size_t indexOfAgent(const LiveLevel& map, const char* name);

/// Sets the thread's message from the exception in flight.
navkiln_status statusOfException() noexcept;

/// Runs work that returns a status, or nothing for NAVKILN_OK. No exception leaves it.
template <typename Work>
navkiln_status guarded(Work work) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return NAVKILN_OK;
        } else {
            return work();
        }
    } catch (...) {
        return statusOfException();
    }
}

template <typename Target>
Target& required(Target* pointer) {
    if (pointer == nullptr) {
        throw Failure(NAVKILN_INVALID_ARGUMENT, "a pointer that must be given is null");
    }
    return *pointer;
}

/// The bytes that a caller's struct, from an older or a newer header, has in common with ours.
template <typename Sized>
std::size_t sharedBytes(const Sized* given) {
    if (required(given).size <= sizeof given->size) {
        throw Failure(NAVKILN_INVALID_ARGUMENT, "a struct's `size` is not set; start it with NAVKILN_INIT");
    }
    return std::min<std::size_t>(given->size, sizeof(Sized));
}

template <typename Sized>
Sized readSized(const Sized* given) {
    Sized all{};
    if (given != nullptr) {
        std::memcpy(&all, given, sharedBytes(given));
    }
    return all;
}

template <typename Sized>
void writeSized(Sized* given, Sized all) {
    const std::size_t bytes = sharedBytes(given);
    all.size = given->size;
    std::memcpy(given, &all, bytes);
}

} // namespace navkiln::runtime

// NOLINTBEGIN(readability-identifier-naming): the C interface names them.
struct navkiln_field {
    const navkiln::runtime::LiveLevel* map = nullptr;
    navkiln::nav::Recipe recipe;
    const navkiln::nav::Field* baked = nullptr; ///< Null for one that the game has built.
    navkiln::LiveField live;                    ///< Takes the place of `baked` once it has a field.
};

struct navkiln_level {
    navkiln_level(std::span<const std::uint8_t> bytes, std::vector<std::uint64_t> owned,
                  const navkiln_open_options& options);

    navkiln::runtime::LiveLevel map;
    std::vector<navkiln_field> fields;
    std::vector<navkiln::runtime::PathArrays> routes;
};

struct navkiln_query {
    /// Takes up the level as it is now, and returns its grid.
    const navkiln::CostGrid& refresh();

    const navkiln::runtime::LiveLevel* map = nullptr;
    std::size_t agent = 0;
    std::shared_ptr<const navkiln::runtime::Snapshot> snapshot;
    std::optional<navkiln::PathFinder> finder;
    navkiln::RegionGraph::Scratch reachScratch;

    enum class Stage : std::uint8_t { Idle, Searching, Unreachable } stage = Stage::Idle;
    bool smooth = false;
    navkiln::runtime::PathArrays path;
    std::vector<navkiln_cell> rangeCells;
    std::vector<double> rangeCosts;
};

struct navkiln_replanner {
    const navkiln::runtime::LiveLevel* map = nullptr;
    std::size_t agent = 0;
    navkiln::Replanner search;
    navkiln::RegionGraph::Scratch reachScratch;
    navkiln::runtime::PathArrays path;
};
// NOLINTEND(readability-identifier-naming)
