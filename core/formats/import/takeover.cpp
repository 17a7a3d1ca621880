#include "core/formats/import/takeover.h"

#include "core/formats/text.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/resize.h"
#include "core/level/entries.h"

#include <set>

namespace navkiln {
namespace {

void takeGrid(Level& level, const Level& fresh, std::vector<std::string>& notes) {
    if (!level.terrains.empty() &&
        (level.grid.bounds() != fresh.grid.bounds() || level.source->origin != fresh.source->origin)) {
        Resize resize = likeliestResize(level, fresh);
        if (level.source->origin != fresh.source->origin) {
            resize.shift = level.source->origin - fresh.source->origin;
        }
        const ResizeLosses losses = resizeLosses(level, resize);
        std::vector<EntryRef> hit = losses.removed;
        hit.insert(hit.end(), losses.trimmed.begin(), losses.trimmed.end());
        if (!hit.empty()) {
            notes.push_back("The map has shrunk, which removes or shortens " + entriesText(hit) + ".");
        }
        const Source before = *level.source;
        resizeLevel(level, resize);
        level.source->markers = before.markers; // Falling off the map is not the designer's deleting them.
    }
    level.grid = {fresh.grid.topology, fresh.grid.width, fresh.grid.height, level.grid.corners,
                  level.grid.diagonalCost};
    if (!heuristicFits(level.search.heuristic, level.grid.topology)) {
        level.search.heuristic = Heuristic::Auto;
    }
}

void takeCells(Level& level, const Level& fresh) {
    std::vector<std::uint8_t> indices;
    for (Terrain terrain : fresh.terrains) {
        if (findNamed(level.terrains, terrain.name) == nullptr) {
            requireRoom(level, Section::Terrains);
            terrain.glyph = freeGlyph(level, terrain.glyph);
            level.terrains.push_back(terrain);
        }
        findNamed(level.terrains, terrain.name)->cost = terrain.cost;
        indices.push_back(static_cast<std::uint8_t>(indexOfNamed(level.terrains, terrain.name)));
    }
    level.cells = fresh.cells;
    level.cells.transform([&](std::uint8_t terrain) { return indices[terrain]; });
}

/// Returns the index of each fresh tileset.
std::vector<int> takeTilesets(Level& level, const Level& fresh) {
    std::vector<int> indices;
    for (Tileset tileset : fresh.tilesets) {
        Tileset* known = findNamed(level.tilesets, tileset.name);
        if (known == nullptr) {
            requireRoom(level, Section::Tilesets);
            level.tilesets.push_back(tileset);
        } else if (!known->image.starts_with(builtinImagePrefix)) {
            tileset.terrains = known->terrains;
            *known = tileset;
        }
        indices.push_back(indexOfNamed(level.tilesets, tileset.name));
    }
    return indices;
}

void takeLayers(Level& level, const Level& fresh) {
    const std::vector<int> tilesets = takeTilesets(level, fresh);
    const std::map<std::string, std::string> names = std::exchange(level.source->layers, {});
    const std::vector<TileLayer> before = std::exchange(level.tileLayers, {});
    std::set<std::string> imported;
    for (const auto& [theirs, ours] : names) {
        imported.insert(ours);
    }
    std::ranges::copy_if(before, std::back_inserter(level.tileLayers),
                         [&](const TileLayer& layer) { return !imported.contains(layer.name); });
    // The level's own layers stay on top.
    int index = 0;
    for (TileLayer layer : fresh.tileLayers) {
        const auto known = names.find(layer.name);
        std::string& name = level.source->layers[layer.name];
        if (known != names.end() && known->second.empty()) {
            continue;
        }
        layer.name = name = freeName(level, Section::TileLayers, known != names.end() ? known->second : layer.name);
        layer.tiles.transform([&](Tile tile) {
            return tile.empty() ? tile : Tile(tilesets[tile.tileset()], tile.index(), tile.flips());
        });
        requireRoom(level, Section::TileLayers);
        level.tileLayers.insert(level.tileLayers.begin() + index++, std::move(layer));
    }
}

bool isInUse(const Level& level, const std::string& marker) {
    return std::ranges::any_of(level.fields,
                               [&](const Field& field) { return std::ranges::count(field.goals, marker) > 0; }) ||
           std::ranges::any_of(level.routes,
                               [&](const Route& route) { return std::ranges::count(route.via, marker) > 0; }) ||
           std::ranges::any_of(level.checks,
                               [&](const Check& check) { return check.from == marker || check.to == marker; });
}

void takeMarkers(Level& level, const Level& fresh, std::vector<std::string>& notes) {
    std::map<std::string, std::string> names = std::exchange(level.source->markers, {});
    std::map<std::string, std::size_t> indices;
    for (const Marker& marker : level.markers) {
        indices.emplace(marker.name, indices.size());
    }
    for (const Marker& marker : fresh.markers) {
        const auto known = names.extract(marker.name);
        std::string& name = level.source->markers[marker.name] = known ? known.mapped() : marker.name;
        if (known && indices.contains(name)) {
            Marker& kept = level.markers[indices[name]];
            kept.at = marker.at;
            kept.properties = marker.properties.absent() ? kept.properties : marker.properties;
        } else if (!name.empty()) {
            name = indices.contains(name) ? freeName(level, Section::Markers, name) : name;
            indices.emplace(name, indices.size());
            level.markers.emplace_back(marker).name = name;
        }
    }
    for (const auto& [theirs, ours] : names) {
        if (indices.contains(ours) && isInUse(level, ours)) {
            notes.push_back("The marker " + shown(ours) +
                            " is no longer in the source. It is kept, because the level uses it.");
        } else if (indices.contains(ours)) {
            removeEntry(level, {Section::Markers, ours});
        }
    }
}

} // namespace

Level takeOver(Level own, const Level& fresh, std::vector<std::string>& notes) {
    own.source = own.source.value_or(Source());
    takeGrid(own, fresh, notes);
    own.view = fresh.view;
    takeCells(own, fresh);
    takeLayers(own, fresh);
    takeMarkers(own, fresh, notes);

    Source record = *fresh.source;
    record.markers = std::move(own.source->markers);
    record.layers = std::move(own.source->layers);
    own.source = std::move(record);
    return own;
}

} // namespace navkiln
