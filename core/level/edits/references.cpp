#include "core/level/edits/references.h"

namespace navkiln {
namespace {

struct Redirect {
    std::string from;
    std::string to;

    void operator()(std::string& name) const {
        if (name == from) {
            name = to;
        }
    }
    void operator()(std::vector<std::string>& names) const {
        std::ranges::replace(names, from, to);
        std::erase(names, std::string());
    }
};

template <typename Visit>
void forEachQuery(Level& level, Visit visit) {
    std::ranges::for_each(level.fields, visit);
    std::ranges::for_each(level.routes, visit);
    std::ranges::for_each(level.checks, visit);
}

void redirectTerrain(Level& level, const Redirect& redirect) {
    for (Agent& agent : level.agents) {
        if (auto own = agent.costs.extract(redirect.from); own && !redirect.to.empty()) {
            agent.costs[redirect.to] = own.mapped();
        }
    }
    for (Terrain& terrain : level.terrains) {
        if (terrain.art) {
            redirect(terrain.art->under);
            redirect(terrain.art->joins);
        }
    }
    for (Tileset& tileset : level.tilesets) {
        for (auto& [tile, terrain] : tileset.terrains) {
            redirect(terrain);
        }
        std::erase_if(tileset.terrains, [](const auto& carried) { return carried.second.empty(); });
    }
}

void redirectMarker(Level& level, const Redirect& redirect) {
    for (Field& field : level.fields) {
        redirect(field.goals);
    }
    for (Route& route : level.routes) {
        redirect(route.via);
    }
    for (Check& check : level.checks) {
        redirect(check.from);
        redirect(check.to);
    }
    std::erase_if(level.fields, [](const Field& field) { return field.goals.empty(); });
    std::erase_if(level.routes, [](const Route& route) { return route.via.size() < 2; });
    std::erase_if(level.checks, [](const Check& check) { return check.from.empty() || check.to.empty(); });
}

void redirectSource(Source& source, Section section, const Redirect& redirect) {
    const auto redirectValues = [&](auto& names) {
        for (auto& [theirs, ours] : names) {
            redirect(ours);
        }
    };
    if (section == Section::Terrains) {
        redirectValues(source.mapping);
        const bool wasRenamed = std::ranges::any_of(source.renamedTerrains,
                                                    [&](const auto& names) { return names.second == redirect.from; });
        if (!wasRenamed) {
            source.renamedTerrains.emplace(redirect.from, redirect.from);
        }
        redirectValues(source.renamedTerrains);
        std::erase_if(source.renamedTerrains,
                      [](const auto& names) { return names.second.empty() || names.first == names.second; });
    } else if (section == Section::Markers || section == Section::TileLayers) {
        redirectValues(section == Section::Markers ? source.markers : source.layers);
    }
}

void redirectTileset(Level& level, const Redirect& redirect) {
    for (Terrain& terrain : level.terrains) {
        if (terrain.art) {
            redirect(terrain.art->tileset);
            if (terrain.art->tileset.empty()) {
                terrain.art.reset();
            }
        }
    }
}

} // namespace

void redirectReferences(Level& level, const EntryRef& entry, const std::string& name) {
    const Redirect redirect{entry.name, name};
    if (level.source) {
        redirectSource(*level.source, entry.section, redirect);
    }
    for (Acceptance& acceptance : level.accepted) {
        if (acceptance.about == entry) {
            redirect(acceptance.about->name);
        }
    }
    std::erase_if(level.accepted,
                  [](const Acceptance& acceptance) { return acceptance.about && acceptance.about->name.empty(); });
    switch (entry.section) {
    case Section::Terrains:
        return redirectTerrain(level, redirect);
    case Section::Markers:
        return redirectMarker(level, redirect);
    case Section::Tilesets:
        return redirectTileset(level, redirect);
    case Section::Agents:
        return forEachQuery(level, [&](auto& query) { redirect(query.agent); });
    case Section::Doors:
        return forEachQuery(level, [&](auto& query) { redirect(query.closed); });
    default:
        return;
    }
}

void redirectIndices(Level& level, Section section, const std::vector<int>& newIndices) {
    if (section == Section::Terrains) {
        level.cells.transform([&](std::uint8_t terrain) { return static_cast<std::uint8_t>(newIndices[terrain]); });
    }
    if (section == Section::Tilesets) {
        for (TileLayer& layer : level.tileLayers) {
            layer.tiles.transform([&](Tile tile) {
                const int index = tile.empty() ? -1 : newIndices[tile.tileset()];
                return index < 0 ? Tile() : Tile(index, tile.index(), tile.flips());
            });
        }
    }
}

} // namespace navkiln
