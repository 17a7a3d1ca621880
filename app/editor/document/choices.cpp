#include "app/editor/document/choices.h"

#include "core/level/entries.h"

namespace navkiln {

Choices followLevel(Choices choices, const Level& before, const Level& after) {
    const auto follow = [&](Section section, std::string& name) { name = followRename(before, after, section, name); };
    follow(Section::Terrains, choices.terrain);
    if (choices.terrain.empty()) {
        choices.terrain = after.terrains.front().name;
    }
    follow(Section::TileLayers, choices.layer);
    if (choices.layer.empty() && !after.tileLayers.empty()) {
        choices.layer = after.tileLayers.back().name;
    }
    follow(Section::Tilesets, choices.tiles.tileset);
    if (choices.tiles.tileset.empty()) {
        choices.tiles = {};
        choices.material = choices.material == Material::Tiles ? Material::Terrain : choices.material;
    }
    follow(Section::Agents, choices.overlay.agent);
    follow(Section::Fields, choices.overlay.field);
    follow(Section::Markers, choices.overlay.marker);
    for (std::string route : std::exchange(choices.unpinnedRoutes, {})) {
        follow(Section::Routes, route);
        if (!route.empty()) {
            choices.unpinnedRoutes.insert(route);
        }
    }
    if (choices.entry && choices.entry->section != Section::Search) {
        follow(choices.entry->section, choices.entry->name);
        if (choices.entry->name.empty()) {
            choices.entry.reset();
        }
    }
    return choices;
}

} // namespace navkiln
