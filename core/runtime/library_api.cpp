#include "core/base/large_array.h"
#include "core/runtime/calls/arguments.h"

using namespace navkiln;
using namespace navkiln::runtime;

// A struct that ended in padding would keep its `size` when it gained a member there.
#define NAVKILN_ENDS_WITH(type, member) static_assert(offsetof(type, member) + sizeof(type::member) == sizeof(type))
// NOLINTBEGIN(bugprone-sizeof-expression): some of these are pointers.
NAVKILN_ENDS_WITH(navkiln_allocator, user);
NAVKILN_ENDS_WITH(navkiln_open_options, origin);
NAVKILN_ENDS_WITH(navkiln_agent, ignores_fences);
NAVKILN_ENDS_WITH(navkiln_door, cell_count);
NAVKILN_ENDS_WITH(navkiln_map, corners);
NAVKILN_ENDS_WITH(navkiln_info, name);
NAVKILN_ENDS_WITH(navkiln_link, cost);
NAVKILN_ENDS_WITH(navkiln_tile_layer, opacity);
NAVKILN_ENDS_WITH(navkiln_tileset, image);
NAVKILN_ENDS_WITH(navkiln_marker, reach);
NAVKILN_ENDS_WITH(navkiln_path, expanded);
NAVKILN_ENDS_WITH(navkiln_costs, extra_count);
NAVKILN_ENDS_WITH(navkiln_hit, distance);
NAVKILN_ENDS_WITH(navkiln_range, previous);
NAVKILN_ENDS_WITH(navkiln_path_options, unused);
NAVKILN_ENDS_WITH(navkiln_crowd_options, avoids_congestion);
NAVKILN_ENDS_WITH(navkiln_unit, speed);
NAVKILN_ENDS_WITH(navkiln_crowd_state, event_count);
NAVKILN_ENDS_WITH(navkiln_portal, cost);
NAVKILN_ENDS_WITH(navkiln_leg, cost);
// NOLINTEND(bugprone-sizeof-expression)
#undef NAVKILN_ENDS_WITH

const char* navkiln_version() {
    return NAVKILN_VERSION;
}

navkiln_status navkiln_set_allocator(const navkiln_allocator* allocator) {
    return guarded(isSizedOrNull(allocator), [&] {
        const navkiln_allocator given = readSized(allocator);
        const bool isSet =
            holds((given.allocate == nullptr) == (given.release == nullptr), "an allocator needs both its functions") &&
            holds(setMemorySource({given.allocate, given.release, given.user}),
                  "the allocator cannot be changed while a level is open");
        return isSet ? NAVKILN_OK : failure();
    });
}
