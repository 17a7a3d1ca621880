#include "app/editor/document/choices.h"

namespace navkiln {
namespace {

/// A stamp finds its terrains and layers by name, so it must hear of their renames.
std::shared_ptr<const Stamp> followRenames(Stamp stamp, const Level& before, const Level& after) {
    // One that came from this level keeps looking like it, or painting it would bring the old art back.
    const auto keepsOrder = [&](Section section) {
        const std::vector<std::string> old = entryNames(before, section);
        return std::ranges::mismatch(old, entryNames(after, section)).in1 == old.end();
    };
    if (stamp.source.terrains == before.terrains && stamp.source.tilesets == before.tilesets &&
        before.grid.topology == after.grid.topology && keepsOrder(Section::Terrains) && keepsOrder(Section::Tilesets)) {
        stamp.source.terrains = after.terrains;
        stamp.source.tilesets = after.tilesets;
    }
    for (const Section section : {Section::Terrains, Section::TileLayers, Section::Classes, Section::ObjectLayers}) {
        for (const std::string& name : entryNames(stamp.source, section)) {
            const std::string now = followRename(before, after, section, name);
            if (!now.empty() && indexOfEntry(stamp.source, {section, now}) < 0) {
                renameEntry(stamp.source, {section, name}, now);
            }
        }
    }
    return std::make_shared<const Stamp>(stampFor(after.grid.topology, std::move(stamp)));
}

} // namespace

void Choices::holdTerrain(std::string name) {
    material = Material::Terrain;
    erasure = Erasure::Terrain;
    terrain = std::move(name);
}

void Choices::holdTiles(TileBlock block) {
    material = Material::Tiles;
    erasure = Erasure::Tiles;
    tiles = std::move(block);
    turn = {};
}

void Choices::holdStamp(Stamp taken) {
    material = Material::Stamp;
    erasure = Erasure::Everything;
    stamp = std::make_shared<const Stamp>(std::move(taken));
    turn = {};
}

void Choices::holdEdges(ChosenEdges chosen) {
    material = Material::Edges;
    erasure = Erasure::Tiles;
    edges = std::move(chosen);
}

void Choices::selectMarkers(std::vector<std::string> names) {
    entry = names.empty() ? std::nullopt : std::optional(EntryRef{Section::Markers, names.back()});
    objects = names.size() > 1 ? std::move(names) : std::vector<std::string>();
}

std::vector<std::string> Choices::selectedMarkers() const {
    return objects.empty() && entry && entry->section == Section::Markers ? std::vector{entry->name} : objects;
}

void Choices::select(CellSet cells) {
    selection = cells.empty() ? nullptr : std::make_shared<const CellSet>(std::move(cells));
}

Choices followLevel(Choices choices, const Level& before, const Level& after) {
    if (before.grid.bounds() != after.grid.bounds() || before.grid.topology != after.grid.topology) {
        choices.selection = nullptr;
        choices.turn = {};
    }
    if (choices.material == Material::Stamp) {
        choices.stamp = followRenames(*choices.stamp, before, after);
    }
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
    follow(Section::Tilesets, choices.edges.tileset);
    if (choices.material == Material::Edges &&
        !hasInk(findNamed(after.tilesets, choices.edges.tileset), choices.edges.ink)) {
        choices.material = Material::Terrain;
    }
    follow(Section::Classes, choices.className);
    follow(Section::ObjectLayers, choices.objectLayer);
    if (choices.objectLayer.empty() && after.objectLayers.size() > before.objectLayers.size()) {
        choices.objectLayer = after.objectLayers.back().name;
    }
    if (!choices.objects.empty()) {
        const std::vector<int> indices = indicesIn(entryNames(after, Section::Markers), choices.objects);
        std::vector<std::string> kept;
        std::ranges::copy_if(choices.objects, std::back_inserter(kept),
                             [&, next = 0](const std::string&) mutable { return indices[next++] >= 0; });
        choices.selectMarkers(std::move(kept));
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
    for (const auto& [owner, typed] : std::exchange(choices.propertyDrafts, {})) {
        const std::string name = owner ? followRename(before, after, owner->section, owner->name) : std::string();
        if (name.empty()) {
            choices.propertyDrafts.emplace(owner, typed);
        } else {
            choices.propertyDrafts[EntryRef{owner->section, name}] = typed;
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
