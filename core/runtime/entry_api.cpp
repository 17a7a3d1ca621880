#include "core/runtime/handles.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

template <typename Entry>
const char* nameAt(const std::vector<Entry>& entries, std::size_t index) {
    return index < entries.size() ? terminated(entries[index].name) : nullptr;
}

const char* markerText(const navkiln_level* level, const char* name, std::string_view nav::Marker::* member) {
    if (level == nullptr || name == nullptr) {
        return nullptr;
    }
    const std::vector<nav::Marker>& markers = level->file().markers;
    const auto found = std::ranges::find(markers, name, &nav::Marker::name);
    return found == markers.end() ? nullptr : terminated((*found).*member);
}

std::shared_ptr<const LinkSet> linksOf(const navkiln_level& level) {
    return level.state().read([](const LevelState::Now& now) { return now.links; });
}

/// Writes what `describe(entry, index)` makes of the entry with that name.
template <typename Entry, typename Sized, typename Describe>
navkiln_status getEntry(const navkiln_level* level, std::vector<Entry> nav::File::* entries, const char* kind,
                        const char* name, Sized* out, Describe describe) {
    std::size_t index = 0;
    return guarded(areGiven(level) && isNamed(level->file().*entries, kind, name, index) && isSized(out),
                   [&] { writeSized(out, describe((level->file().*entries)[index], index)); });
}

} // namespace

const char* navkiln_entry_name(const navkiln_level* level, int32_t kind, size_t index) {
    if (level == nullptr) {
        return nullptr;
    }
    const nav::File& file = level->file();
    const std::array names{index == 0 ? terminated(file.name) : nullptr,
                           nameAt(file.terrains, index),
                           nameAt(file.agents, index),
                           nameAt(file.markers, index),
                           nameAt(file.doors, index),
                           kind == NAVKILN_LINK ? nameAt(linksOf(*level)->links, index) : nullptr,
                           nameAt(file.fields, index),
                           nameAt(file.routes, index),
                           nameAt(file.portals, index),
                           nameAt(file.objectLayers, index),
                           nameAt(file.tileLayers, index),
                           nameAt(file.tilesets, index)};
    return kind >= 0 && kind < std::ssize(names) ? names[kind] : nullptr;
}

const char* navkiln_property(const navkiln_level* level, int32_t kind, const char* name, const char* key) {
    if (level == nullptr || key == nullptr || (name == nullptr && kind != NAVKILN_LEVEL)) {
        return nullptr;
    }
    const auto& properties = level->file().properties;
    const auto found = properties.find({kind, kind == NAVKILN_LEVEL ? "" : name, key});
    return found != properties.end() ? terminated(found->second) : nullptr;
}

const char* navkiln_property_key(const navkiln_level* level, int32_t kind, const char* name, size_t index) {
    if (level == nullptr || (name == nullptr && kind != NAVKILN_LEVEL)) {
        return nullptr;
    }
    const auto& properties = level->file().properties;
    const std::string_view owner = kind == NAVKILN_LEVEL ? "" : name;
    for (auto found = properties.lower_bound({kind, owner, ""}); found != properties.end(); ++found) {
        const auto& [itsKind, itsOwner, key] = found->first;
        if (std::cmp_not_equal(itsKind, kind) || itsOwner != owner) {
            break;
        }
        if (index-- == 0) {
            return terminated(key);
        }
    }
    return nullptr;
}

const char* navkiln_marker_class(const navkiln_level* level, const char* name) {
    return markerText(level, name, &nav::Marker::className);
}

const char* navkiln_marker_layer(const navkiln_level* level, const char* name) {
    return markerText(level, name, &nav::Marker::layer);
}

navkiln_status navkiln_get_marker(const navkiln_level* level, const char* name, navkiln_marker* marker) {
    return getEntry(level, &nav::File::markers, "marker", name, marker, [&](const nav::Marker& found, std::size_t) {
        return navkiln_marker{0,
                              static_cast<int32_t>(found.kind),
                              toC(found.at),
                              level->placement().centre(found.at),
                              terminated(found.key),
                              found.size.x,
                              found.size.y,
                              found.reach};
    });
}

navkiln_status navkiln_get_route(const navkiln_level* level, const char* name, navkiln_path* route) {
    return getEntry(level, &nav::File::routes, "route", name, route, [&](const nav::Route& found, std::size_t index) {
        return level->routes[index].view(found.cost, 0);
    });
}

navkiln_status navkiln_get_agent(const navkiln_level* level, const char* name, navkiln_agent* agent) {
    name = name != nullptr ? name : navkiln_entry_name(level, NAVKILN_AGENT, 0);
    return getEntry(level, &nav::File::agents, "agent", name, agent, [](const nav::Agent& found, std::size_t) {
        return navkiln_agent{0, found.size, terminated(found.name), found.terrainCosts.data(),
                             found.ignoresFences ? 1 : 0};
    });
}

navkiln_status navkiln_get_door(const navkiln_level* level, const char* name, navkiln_door* door) {
    return getEntry(level, &nav::File::doors, "door", name, door, [&](const nav::Door& found, std::size_t index) {
        const int closed = level->state().read([&](const LevelState::Now& now) { return now.isClosed[index] ? 1 : 0; });
        return navkiln_door{0, closed, terminated(found.name), found.cellsInC.data(), found.cellsInC.size()};
    });
}

navkiln_status navkiln_get_link(const navkiln_level* level, const char* name, navkiln_link* link) {
    return guarded(areGiven(level) && isSized(link), [&]() -> navkiln_status {
        const std::shared_ptr<const LinkSet> set = linksOf(*level);
        std::size_t index = 0;
        if (!isNamed(set->links, "link", name, index)) {
            return failure();
        }
        const LinkSpec& found = set->links[index].spec;
        writeSized(link, {0, found.twoWay ? 1 : 0, toC(found.from), toC(found.to), found.cost});
        return NAVKILN_OK;
    });
}

navkiln_status navkiln_get_portal(const navkiln_level* level, const char* name, navkiln_portal* portal) {
    return getEntry(level, &nav::File::portals, "portal", name, portal, [](const nav::Portal& found, std::size_t) {
        return navkiln_portal{0,
                              static_cast<int32_t>(found.kind),
                              found.cells.data(),
                              found.cells.size(),
                              terminated(found.toLevel),
                              terminated(found.toMarker),
                              terminated(found.key),
                              toC(found.toCell),
                              found.cost};
    });
}

navkiln_status navkiln_get_tileset(const navkiln_level* level, const char* name, navkiln_tileset* tileset) {
    return getEntry(level, &nav::File::tilesets, "tileset", name, tileset,
                    [](const nav::Tileset& found, std::size_t) { return found.sheet; });
}

navkiln_status navkiln_get_tile_layer(const navkiln_level* level, const char* name, navkiln_tile_layer* layer) {
    bool hasTiles = true;
    const navkiln_status status = getEntry(level, &nav::File::tileLayers, "tile layer", name, layer,
                                           [&](const nav::TileLayer& found, std::size_t) {
                                               hasTiles = found.art.tiles != nullptr;
                                               return found.art;
                                           });
    return hasTiles ||
                   fail(NAVKILN_UNSUPPORTED, {"the file has only the names of its tile layers; export the level again"})
               ? status
               : failure();
}
