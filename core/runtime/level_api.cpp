#include "core/grid/wire_values.h"
#include "core/runtime/file/nav_format.h"
#include "core/runtime/file/read_file.h"
#include "core/runtime/handles.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

bool areOpenOptions(const navkiln_open_options* options) {
    if (!isSizedOrNull(options)) {
        return false;
    }
    const navkiln_open_options given = readSized(options);
    return holds(given.cell_size >= 0 && std::isfinite(given.cell_size + given.origin.x + given.origin.y),
                 "cell_size must not be negative, and it and the origin must be finite");
}

/// `owned` may hold the bytes.
bool openBytes(std::span<const std::uint8_t> bytes, Block<std::uint8_t> owned, const navkiln_open_options* options,
               navkiln_level*& level) {
    auto file = std::make_unique<nav::File>();
    file->ownBytes = std::move(owned);
    if (!file->read(bytes)) {
        return false;
    }
    level = new navkiln_level(std::move(file), readSized(options));
    return true;
}

bool openPath(const char* path, const navkiln_open_options* options, navkiln_level*& level) {
    Block<std::uint8_t> block;
    std::size_t size = 0;
    if (!readFile(path, block, size)) {
        return false;
    }
    const std::span bytes(block.get(), size);
    return openBytes(bytes, std::move(block), options, level);
}

} // namespace

navkiln_level::navkiln_level(std::unique_ptr<const nav::File> opened, const navkiln_open_options& options)
    : LiveLevel(std::move(opened), options) {
    for (const nav::Field& field : file().fields) {
        fields.emplace_back(*this, field);
    }
    for (const nav::Route& route : file().routes) {
        routes.emplace_back(PathArrays{.waypoints = route.waypoints})
            .fill(placement(), route.cells, !route.waypoints.empty());
    }
}

navkiln_status navkiln_open_file(const char* path, const navkiln_open_options* options, navkiln_level** level) {
    return guarded(isCleared(level) && areGiven(path) && areOpenOptions(options), [&] {
        return openPath(path, options, *level) || fail(failure(), {path, ": ", navkiln_error_message()}) ? NAVKILN_OK
                                                                                                         : failure();
    });
}

navkiln_status navkiln_open_memory(const void* data, size_t bytes, const navkiln_open_options* options,
                                   navkiln_level** level) {
    return guarded(isCleared(level) && areGiven(data) && areOpenOptions(options), [&] {
        Block<std::uint8_t> copy;
        if (reinterpret_cast<std::uintptr_t>(data) % nav::alignment != 0) {
            copy = unfilledBlock<std::uint8_t>(bytes);
            data = std::memcpy(copy.get(), data, bytes);
        }
        return openBytes({static_cast<const std::uint8_t*>(data), bytes}, std::move(copy), options, *level) ? NAVKILN_OK
                                                                                                            : failure();
    });
}

navkiln_status navkiln_create_level(const navkiln_map* map, const navkiln_open_options* options,
                                    navkiln_level** level) {
    return guarded(isCleared(level) && isSized(map) && areOpenOptions(options), [&]() -> navkiln_status {
        const navkiln_map given = readSized(map);
        auto file = std::make_unique<nav::File>();
        if (!file->make(given)) {
            return failure();
        }
        auto made = std::make_unique<navkiln_level>(std::move(file), readSized(options));
        for (std::size_t index = 0; const navkiln_door& door : readSizedArray(given.doors, given.door_count)) {
            made->state().edit(edits::SetDoor{index++, door.closed != 0});
        }
        *level = made.release();
        return NAVKILN_OK;
    });
}

void navkiln_close(navkiln_level* level) {
    delete level;
}

navkiln_status navkiln_get_info(const navkiln_level* level, navkiln_info* info) {
    return guarded(areGiven(level) && isSized(info), [&] {
        const nav::File& file = level->file();
        writeSized(info, {0, file.shape.width, file.shape.height, static_cast<int32_t>(toWire(file.shape.topology)),
                          terminated(file.name)});
    });
}

navkiln_cell navkiln_cell_at(const navkiln_level* level, navkiln_point point) {
    return level == nullptr ? navkiln_cell{-1, -1}
                            : toC(cellAt(level->placement().topology, level->placement().toPlane(point)));
}

navkiln_point navkiln_centre_of(const navkiln_level* level, navkiln_cell cell) {
    return level == nullptr ? navkiln_point{} : level->placement().centre(fromC(cell));
}

const char* navkiln_terrain_at(const navkiln_level* level, navkiln_cell cell) {
    if (level == nullptr || !level->file().shape.contains(fromC(cell))) {
        return nullptr;
    }
    const nav::File& file = level->file();
    return level->state().read([&](const LevelState::Now& now) {
        return terminated(file.terrains[now.terrain[file.shape.offsetOf(fromC(cell))]].name);
    });
}

uint32_t navkiln_fences_at(const navkiln_level* level, navkiln_cell cell) {
    if (level == nullptr || !level->file().shape.contains(fromC(cell))) {
        return 0;
    }
    return level->state().read(
        [&](const LevelState::Now& now) { return sidesAt(now.fences, level->file().shape, fromC(cell)); });
}
