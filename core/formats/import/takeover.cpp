#include "core/formats/import/takeover.h"

#include "core/formats/import/marker_takeover.h"
#include "core/formats/text.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/references.h"
#include "core/level/edits/resize.h"
#include "core/level/edits/tile_placing.h"
#include "core/level/entries.h"
#include "core/level/objects.h"
#include "core/level/versions/shift.h"

#include <iterator>
#include <set>
#include <utility>

namespace navkiln {
namespace {

Cell shiftOfSource(const Level& level, const Level& fresh, std::vector<std::string>& notes) {
    if (level.source->origin != fresh.source->origin) {
        return level.source->origin - fresh.source->origin;
    }
    const Shift shift = findShift(level, fresh);
    if (!shift.isCertain) {
        notes.push_back("The map was resized or moved, and its cells do not show for certain on which sides. The "
                        "level's own entries " +
                        (shift.by == Cell() ? "have stayed where they were" : "have moved by " + cellText(shift.by)) +
                        "; check their positions.");
    }
    return shift.by;
}

/// Returns how far the level's entries have moved.
Cell takeGrid(Level& level, const Level& fresh, std::vector<std::string>& notes) {
    Cell moved;
    const Cell shift = level.terrains.empty() ? Cell() : shiftOfSource(level, fresh, notes);
    if (!level.terrains.empty() && (level.grid.bounds() != fresh.grid.bounds() || shift != Cell())) {
        const Resize resize{.width = fresh.grid.width, .height = fresh.grid.height, .shift = shift};
        const ResizeLosses losses = resizeLosses(level, resize);
        std::vector<EntryRef> hit = losses.removed;
        hit.insert(hit.end(), losses.trimmed.begin(), losses.trimmed.end());
        if (!hit.empty()) {
            notes.push_back("The map has shrunk, which removes or shortens " + entriesText(hit) + ".");
        }
        moved = resizeShift(level.grid, resize);
        resizeLevel(level, resize);
    }
    const GridShape old = level.grid;
    level.grid = {fresh.grid.topology, fresh.grid.width, fresh.grid.height, level.grid.corners,
                  level.grid.diagonalCost};
    refitFences(level, old);
    if (!heuristicFits(level.search.heuristic, level.grid.topology)) {
        level.search.heuristic = Heuristic::Auto;
    }
    return moved;
}

void takeCells(Level& level, const Level& fresh) {
    std::vector<std::uint8_t> indices;
    for (Terrain terrain : fresh.terrains) {
        if (findNamed(level.terrains, terrain.name) == nullptr) {
            requireRoom(level, Section::Terrains);
            terrain.glyph = freeGlyph(level, terrain.glyph);
            level.terrains.push_back(terrain);
        }
        if (Terrain& own = *findNamed(level.terrains, terrain.name); !own.isShared) {
            own.cost = terrain.cost;
        }
        indices.push_back(static_cast<std::uint8_t>(indexOfNamed(level.terrains, terrain.name)));
    }
    level.cells = fresh.cells;
    level.cells.transform([&](std::uint8_t terrain) { return indices[terrain]; });
}

/// The source's tileset, with what only Navkiln knows about it.
Tileset withOwnWork(Tileset fresh, Tileset own, bool isSameSource) {
    own.terrains.merge(fresh.terrains);
    fresh.terrains = std::move(own.terrains);
    fresh.fences = std::move(own.fences);
    // A level of the first release has none of these, and takes the source's.
    if (isSameSource && (!own.edgeSets.empty() || !own.weights.empty() || !own.animations.empty())) {
        std::tie(fresh.edgeSets, fresh.weights, fresh.animations) = std::tie(own.edgeSets, own.weights, own.animations);
        return fresh;
    }
    for (const EdgeSet& old : own.edgeSets) {
        EdgeSet* set = findNamed(fresh.edgeSets, old.name);
        for (EdgeColor& color : (set != nullptr ? *set : fresh.edgeSets.emplace_back(old)).colors) {
            const EdgeColor* same = findNamed(old.colors, color.name);
            color.terrain = same != nullptr ? same->terrain : "";
            color.color = same != nullptr ? same->color : color.color;
        }
    }
    return fresh;
}

/// Returns the index of each fresh tileset.
std::vector<int> takeTilesets(Level& level, const Level& fresh, std::vector<std::string>& notes) {
    const bool isSameSource = !level.source->hash.empty() && level.source->hash == fresh.source->hash;
    std::vector<int> indices;
    for (const Tileset& tileset : fresh.tilesets) {
        Tileset* known = findNamed(level.tilesets, tileset.name);
        if (known == nullptr) {
            requireRoom(level, Section::Tilesets);
            level.tilesets.push_back(tileset);
        } else if (known->isShared && known->cut() != tileset.cut() && !known->image.starts_with(builtinImagePrefix)) {
            notes.push_back("The tileset " + shown(known->name) +
                            " is shared, and stays as the definitions have it. The source's has another image or cut.");
        } else if (!known->image.starts_with(builtinImagePrefix) && !known->isShared) {
            const Tileset old = std::exchange(*known, withOwnWork(tileset, *known, isSameSource));
            if (!old.hasEdgesAndAnimationsOf(*known) && !old.hasEdgesAndAnimationsOf({})) {
                notes.push_back("The source's terrain sets, weights and animations replace those of " +
                                shown(old.name) + ".");
            }
        }
        indices.push_back(indexOfNamed(level.tilesets, tileset.name));
    }
    return indices;
}

/// A layer keeps the properties that it was given in Navkiln, unless the source has them too.
Property withMembersOf(Property own, const Property& fresh) {
    for (const Property& item : fresh.items) {
        if (own.kind == Property::Kind::Map) {
            setMember(own, item.key, item);
        }
    }
    return own;
}

void takeLayers(Level& level, const Level& fresh, std::vector<std::string>& notes) {
    const std::vector<int> tilesets = takeTilesets(level, fresh, notes);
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
        if (const TileLayer* old = findNamed(before, name)) {
            layer.abovePlayer = old->abovePlayer;
            if (!old->properties.absent()) {
                layer.properties = withMembersOf(old->properties, layer.properties);
            }
        }
        layer.tiles.transform([&](Tile tile) {
            return tile.empty() ? tile : Tile(tilesets[tile.tileset()], tile.index(), tile.flips());
        });
        requireRoom(level, Section::TileLayers);
        level.tileLayers.insert(level.tileLayers.begin() + index++, std::move(layer));
    }
}

void takePictures(Level& level, const Level& fresh) {
    std::erase_if(level.pictures, [](const Picture& picture) { return picture.isImported; });
    const std::vector<Picture> own = std::exchange(level.pictures, fresh.pictures);
    for (Picture& picture : level.pictures) {
        picture.above = picture.above.empty() ? "" : level.source->layers.at(picture.above);
    }
    for (Picture picture : own) {
        picture.name = freeName(level, Section::Pictures, picture.name);
        picture.above = findNamed(level.tileLayers, picture.above) != nullptr ? picture.above : "";
        level.pictures.push_back(std::move(picture));
    }
}

void takeObjectLayers(Level& level, const Level& fresh) {
    for (const ObjectLayer& layer : fresh.objectLayers) {
        if (ObjectLayer* own = findNamed(level.objectLayers, layer.name)) {
            own->properties = layer.properties.absent() ? own->properties : layer.properties;
        } else if (std::ranges::count(level.markers, layer.name, &Marker::layer) > 0) {
            level.objectLayers.push_back(layer);
            level.objectLayers.back().below = layer.below.empty() ? "" : level.source->layers.at(layer.below);
        }
    }
    for (ObjectLayer& layer : level.objectLayers) {
        layer.below = findNamed(level.tileLayers, layer.below) != nullptr ? layer.below : "";
    }
}

/// Fences that were drawn here stay for as long as the source has given none.
void takeFences(Level& level, const Level& fresh) {
    const std::vector<Fence> drawn = level.source->isFenced ? std::vector<Fence>() : level.fences.list(level.grid);
    level.fences = fresh.fences;
    for (const Fence& fence : drawn) {
        level.fences.add(level.grid, fence);
    }
}

/// Replaces the doors or portals that the source gave. `names` is their record, from the source's names to the level's.
template <typename Entry>
void takeEntries(Level& level, Section section, std::vector<Entry>& entries, const std::vector<Entry>& fresh,
                 std::map<std::string, std::string>& names) {
    std::map<std::string, std::string> earlier = std::exchange(names, {});
    std::map<std::string, std::string> record;
    for (Entry entry : fresh) {
        const auto known = earlier.extract(entry.name);
        std::string& name = record[entry.name];
        entry.name = name = known.empty() ? freeName(level, section, entry.name) : known.mapped();
        if (Entry* kept = findNamed(entries, name); !name.empty()) {
            (kept != nullptr ? *kept : entries.emplace_back()) = std::move(entry);
        }
    }
    std::map<std::string, std::string> gone;
    for (const auto& [theirs, ours] : earlier) {
        gone[ours] = "";
    }
    std::erase_if(entries, [&](const Entry& entry) { return gone.contains(entry.name); });
    gone.erase("");
    if (!gone.empty()) {
        redirectReferences(level, section, gone);
    }
    names = std::move(record);
}

} // namespace

Takeover takeOver(Level own, const Level& fresh, std::vector<std::string>& notes) {
    own.source = own.source.value_or(Source());
    MarkerTakeover markers(own, fresh);
    const Cell shift = takeGrid(own, markers.freshWithKnownMarkers(), notes);
    own.view = fresh.view;
    takeCells(own, fresh);
    takeLayers(own, fresh, notes);
    GroundLayer(own.ground).forEach([&](Cell cell, std::uint8_t terrain) {
        own.ground.set(own.grid.bounds(), cell,
                       coveringTerrain(own, cell) == own.cells.at(cell) ? std::optional(terrain) : std::nullopt);
    });
    takePictures(own, fresh);
    takeFences(own, fresh);
    takeEntries(own, Section::Doors, own.doors, fresh.doors, own.source->doors);
    takeEntries(own, Section::Portals, own.portals, fresh.portals, own.source->portals);
    std::vector<EntryRef> movedBack = markers.apply(own, shift, notes);
    takeObjectLayers(own, fresh);

    Source record = *fresh.source;
    record.markers = std::move(own.source->markers);
    record.layers = std::move(own.source->layers);
    record.doors = std::move(own.source->doors);
    record.portals = std::move(own.source->portals);
    own.source = std::move(record);
    return {std::move(own), std::move(movedBack)};
}

} // namespace navkiln
