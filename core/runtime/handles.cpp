#include "core/runtime/handles.h"

#include <cstddef>
#include <numeric>

namespace navkiln::runtime {
namespace {

/// Of a fixed size, so that running out of memory can be reported.
thread_local std::array<char, 512> errorMessage{};

navkiln_status withMessage(navkiln_status status, std::string_view message) {
    errorMessage[message.copy(errorMessage.data(), errorMessage.size() - 1)] = 0;
    return status;
}

} // namespace

navkiln_status statusOfException() noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        return withMessage(failure.status, failure.what());
    } catch (const std::bad_alloc&) {
        return withMessage(NAVKILN_OUT_OF_MEMORY, "there is not enough memory");
    } catch (const std::exception& error) {
        return withMessage(NAVKILN_UNSUPPORTED, error.what());
    }
}

std::vector<Cell> cellsFromC(const navkiln_cell* cells, std::size_t count) {
    std::vector<Cell> all(count);
    std::ranges::transform(std::span(count == 0 ? cells : &required(cells), count), all.begin(), fromC);
    return all;
}

std::size_t indexOfAgent(const LiveLevel& map, const char* name) {
    return name == nullptr ? 0 : indexOf(map.file().agents, "agent", name);
}

void PathArrays::fill(const Placement& placement, std::span<const Cell> walk, bool keepsWaypoints) {
    cells.resize(walk.size());
    std::ranges::transform(walk, cells.begin(), toC);
    if (!keepsWaypoints) {
        waypoints.resize(walk.size());
        std::iota(waypoints.begin(), waypoints.end(), 0);
    }
    points.resize(waypoints.size());
    std::ranges::transform(waypoints, points.begin(),
                           [&](std::uint32_t index) { return placement.centre(walk[index]); });
}

void PathArrays::fillTaut(const Placement& placement, const Path& path) {
    waypoints = path.pointCells;
    fill(placement, path.cells, true);
    std::ranges::transform(path.points, points.begin(), [&](Point point) { return placement.toWorld(point); });
}

navkiln_path PathArrays::view(double cost, std::size_t expanded) const {
    return {0, cost, cells.data(), cells.size(), points.data(), waypoints.data(), points.size(), expanded};
}

} // namespace navkiln::runtime

// A struct that ended in padding would keep its `size` when it gained a member there.
#define NAVKILN_ENDS_WITH(type, member) static_assert(offsetof(type, member) + sizeof(type::member) == sizeof(type))
NAVKILN_ENDS_WITH(navkiln_open_options, origin);
NAVKILN_ENDS_WITH(navkiln_info, name);
NAVKILN_ENDS_WITH(navkiln_marker, reach);
NAVKILN_ENDS_WITH(navkiln_path, expanded);
NAVKILN_ENDS_WITH(navkiln_range, count);
NAVKILN_ENDS_WITH(navkiln_path_options, unused);
NAVKILN_ENDS_WITH(navkiln_portal, cost);
NAVKILN_ENDS_WITH(navkiln_leg, cost);
#undef NAVKILN_ENDS_WITH

const char* navkiln_version() {
    return NAVKILN_VERSION;
}

const char* navkiln_error_message() {
    return navkiln::runtime::errorMessage.data();
}
