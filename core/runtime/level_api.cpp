#include "core/grid/wire_values.h"
#include "core/runtime/handles.h"
#include "core/runtime/nav_format.h"

#include <filesystem>
#include <fstream>

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

void openOwned(std::vector<std::uint64_t> words, std::size_t bytes, const navkiln_open_options* options,
               navkiln_level*& level) {
    const std::span view(reinterpret_cast<const std::uint8_t*>(words.data()), bytes);
    level = new navkiln_level(view, std::move(words), readSized(options));
}

template <typename Entry>
const char* nameAt(const std::vector<Entry>& entries, std::size_t index) {
    return index < entries.size() ? terminated(entries[index].name) : nullptr;
}

const char* markerText(const navkiln_level* level, const char* name, std::string_view nav::Marker::* member) {
    if (level == nullptr || name == nullptr) {
        return nullptr;
    }
    const std::vector<nav::Marker>& markers = level->map.file().markers;
    const auto found = std::ranges::find(markers, name, &nav::Marker::name);
    return found == markers.end() ? nullptr : terminated((*found).*member);
}

} // namespace

navkiln_level::navkiln_level(std::span<const std::uint8_t> bytes, std::vector<std::uint64_t> owned,
                             const navkiln_open_options& options)
    : map(bytes, std::move(owned), options) {
    for (const nav::Field& field : map.file().fields) {
        fields.push_back({&map, field.recipe, &field});
    }
    for (const nav::Route& route : map.file().routes) {
        routes.emplace_back(PathArrays{.waypoints = route.waypoints})
            .fill(map.placement(), route.cells, !route.waypoints.empty());
    }
}

navkiln_status navkiln_open_file(const char* path, const navkiln_open_options* options, navkiln_level** level) {
    return guarded([&] {
        required(level) = nullptr;
        const std::string name = &required(path);
        const std::filesystem::path native(std::u8string(name.begin(), name.end()));
        std::error_code error;
        const auto bytes = static_cast<std::size_t>(std::filesystem::file_size(native, error));
        std::vector<std::uint64_t> words(error ? 0 : bytes / 8 + 1);
        if (error || !std::ifstream(native, std::ios::binary)
                          .read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(bytes))) {
            throw Failure(NAVKILN_CANNOT_READ, name + ": " + (error ? error.message() : "cannot be read"));
        }
        try {
            openOwned(std::move(words), bytes, options, *level);
        } catch (const Failure& failure) {
            throw Failure(failure.status, name + ": " + failure.what());
        }
    });
}

navkiln_status navkiln_open_memory(const void* data, size_t bytes, const navkiln_open_options* options,
                                   navkiln_level** level) {
    return guarded([&] {
        required(level) = nullptr;
        const std::span block(&required(static_cast<const std::uint8_t*>(data)), bytes);
        if (reinterpret_cast<std::uintptr_t>(data) % nav::alignment == 0) {
            *level = new navkiln_level(block, {}, readSized(options));
            return;
        }
        std::vector<std::uint64_t> words(bytes / 8 + 1);
        std::memcpy(words.data(), data, bytes);
        openOwned(std::move(words), bytes, options, *level);
    });
}

void navkiln_close(navkiln_level* level) {
    delete level;
}

navkiln_status navkiln_get_info(const navkiln_level* level, navkiln_info* info) {
    return guarded([&] {
        const nav::File& file = required(level).map.file();
        writeSized(info, {0, file.shape.width, file.shape.height, static_cast<int32_t>(toWire(file.shape.topology)),
                          terminated(file.name)});
    });
}

navkiln_cell navkiln_cell_at(const navkiln_level* level, navkiln_point point) {
    return level == nullptr ? navkiln_cell{-1, -1}
                            : toC(cellAt(level->map.placement().topology, level->map.placement().toPlane(point)));
}

navkiln_point navkiln_centre_of(const navkiln_level* level, navkiln_cell cell) {
    return level == nullptr ? navkiln_point{} : level->map.placement().centre(fromC(cell));
}

const char* navkiln_terrain_at(const navkiln_level* level, navkiln_cell cell) {
    if (level == nullptr || !level->map.file().shape.contains(fromC(cell))) {
        return nullptr;
    }
    const nav::File& file = level->map.file();
    return nameAt(file.terrains, level->map.terrainAt(fromC(cell)));
}

uint32_t navkiln_fences_at(const navkiln_level* level, navkiln_cell cell) {
    if (level == nullptr || level->map.file().fences.empty() || !level->map.file().shape.contains(fromC(cell))) {
        return 0;
    }
    return level->map.file().fences[level->map.file().shape.offsetOf(fromC(cell))];
}

const char* navkiln_entry_name(const navkiln_level* level, int32_t kind, size_t index) {
    if (level == nullptr) {
        return nullptr;
    }
    const nav::File& file = level->map.file();
    const std::array names{index == 0 ? terminated(file.name) : nullptr,
                           nameAt(file.terrains, index),
                           nameAt(file.agents, index),
                           nameAt(file.markers, index),
                           nameAt(file.doors, index),
                           nameAt(file.links, index),
                           nameAt(file.fields, index),
                           nameAt(file.routes, index),
                           nameAt(file.portals, index),
                           nameAt(file.objectLayers, index),
                           nameAt(file.tileLayers, index)};
    return kind >= 0 && kind < std::ssize(names) ? names[kind] : nullptr;
}

const char* navkiln_property(const navkiln_level* level, int32_t kind, const char* name, const char* key) {
    if (level == nullptr || key == nullptr || (name == nullptr && kind != NAVKILN_LEVEL)) {
        return nullptr;
    }
    const auto& properties = level->map.file().properties;
    const auto found = properties.find({kind, kind == NAVKILN_LEVEL ? "" : name, key});
    return found != properties.end() ? terminated(found->second) : nullptr;
}

const char* navkiln_marker_class(const navkiln_level* level, const char* name) {
    return markerText(level, name, &nav::Marker::className);
}

const char* navkiln_marker_layer(const navkiln_level* level, const char* name) {
    return markerText(level, name, &nav::Marker::layer);
}

navkiln_status navkiln_get_marker(const navkiln_level* level, const char* name, navkiln_marker* marker) {
    return guarded([&] {
        const LiveLevel& map = required(level).map;
        const nav::Marker& found = map.file().markers[indexOf(map.file().markers, "marker", name)];
        writeSized(marker, {0, static_cast<int32_t>(found.kind), toC(found.at), map.placement().centre(found.at),
                            terminated(found.key), found.size.x, found.size.y, found.reach});
    });
}

navkiln_status navkiln_get_route(const navkiln_level* level, const char* name, navkiln_path* route) {
    return guarded([&] {
        const std::vector<nav::Route>& routes = required(level).map.file().routes;
        const std::size_t index = indexOf(routes, "route", name);
        writeSized(route, level->routes[index].view(routes[index].cost, 0));
    });
}
