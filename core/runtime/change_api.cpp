#include "core/runtime/handles.h"
#include "core/runtime/live/saved_changes.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

bool isInnerSide(const GridShape& shape, Cell cell, int side) {
    return holds(side >= 0 && side < sideCount(shape.topology), "the cells have no side with that number") &&
           holds(shape.contains(cell) && shape.contains(neighbour(shape.topology, cell, side)),
                 "a fence must stand between two cells of the map");
}

bool isLink(const GridShape& shape, const navkiln_link& link) {
    return areOnMap(shape, std::array{link.from, link.to}.data(), 2) &&
           holds(link.cost > 0 && link.cost <= maxLinkCost, "a link's cost must be above 0, and at most 1e9");
}

} // namespace

navkiln_status navkiln_set_door(navkiln_level* level, const char* name, int32_t closed) {
    std::size_t door = 0;
    return guarded(areGiven(level) && isNamed(level->file().doors, "door", name, door),
                   [&] { level->state().edit(edits::SetDoor{door, closed != 0}); });
}

navkiln_status navkiln_set_cells(navkiln_level* level, const navkiln_cell* cells, size_t count, const char* terrain) {
    std::size_t index = 0;
    return guarded(
        areGiven(level) && areOnMap(level->file().shape, cells, count) &&
            isNamed(level->file().terrains, "terrain", terrain, index),
        [&] { level->state().edit(edits::Paint{cellsFromC(cells, count), static_cast<std::uint8_t>(index)}); });
}

navkiln_status navkiln_set_fence(navkiln_level* level, navkiln_cell cell, int32_t side, int32_t fence) {
    return guarded(areGiven(level) && isInnerSide(level->file().shape, fromC(cell), side) &&
                       holds(fence >= NAVKILN_NO_FENCE && fence <= NAVKILN_BARS_BOTH, "the kind of fence is unknown"),
                   [&] {
                       level->state().edit(edits::SetFence{fromC(cell), side, (fence & NAVKILN_BARS_LEAVING) != 0,
                                                           (fence & NAVKILN_BARS_ENTERING) != 0});
                   });
}

navkiln_status navkiln_set_link(navkiln_level* level, const char* name, const navkiln_link* link) {
    const bool isValid =
        areGiven(level, name) && (link == nullptr ? level->state().knowsLink(name) || failOnName("link", name)
                                                  : isSized(link) && holds(*name != 0, "a link needs a name") &&
                                                        isLink(level->file().shape, readSized(link)));
    return guarded(isValid, [&] {
        const navkiln_link given = readSized(link);
        const LinkSpec spec{fromC(given.from), fromC(given.to), given.cost, given.two_way != 0};
        level->state().edit(
            edits::SetLink{level->state().keepName(name), link != nullptr ? std::optional(spec) : std::nullopt});
    });
}

navkiln_status navkiln_begin_changes(navkiln_level* level) {
    return guarded(areGiven(level), [&] { level->state().beginBatch(); });
}

navkiln_status navkiln_commit_changes(navkiln_level* level) {
    return guarded(areGiven(level), [&] {
        return holds(level->state().commitBatch(), "there is nothing to commit; call navkiln_begin_changes first")
                   ? NAVKILN_OK
                   : failure();
    });
}

navkiln_status navkiln_save_changes(const navkiln_level* level, void* buffer, size_t capacity, size_t* bytes) {
    return guarded(areGiven(level, bytes), [&]() -> navkiln_status {
        const std::vector<std::uint8_t> saved = saveChanges(level->file(), level->state().differences());
        *bytes = saved.size();
        if (!holds(buffer == nullptr || capacity >= saved.size(), "the buffer is too small for the changes")) {
            return failure();
        }
        if (buffer != nullptr) {
            std::memcpy(buffer, saved.data(), saved.size());
        }
        return NAVKILN_OK;
    });
}

navkiln_status navkiln_restore_changes(navkiln_level* level, const void* data, size_t bytes) {
    return guarded(areGiven(level, data), [&]() -> navkiln_status {
        std::optional<Differences> saved = readChanges(level->file(), {static_cast<const std::uint8_t*>(data), bytes});
        if (!saved) {
            return failure();
        }
        for (const auto& [name, link] : std::exchange(saved->links, {})) {
            saved->links[level->state().keepName(name)] = link;
        }
        level->state().edit(*std::move(saved));
        return NAVKILN_OK;
    });
}
