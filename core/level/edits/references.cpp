#include "core/level/edits/references.h"

#include "core/level/objects.h"
#include "core/level/schema/walk.h"

#include <utility>

namespace navkiln {
namespace {

/// The source remembers what became of each imported name, so it keeps those of entries that are gone.
void redirectSource(Source& source, Section section, const std::string& from, const std::string& to) {
    const auto redirectValues = [&](auto& names) {
        for (auto& [theirs, ours] : names) {
            ours = ours == from ? to : ours;
        }
    };
    if (section == Section::Terrains) {
        redirectValues(source.mapping);
        if (std::ranges::none_of(source.renamedTerrains, [&](const auto& names) { return names.second == from; })) {
            source.renamedTerrains.emplace(from, from);
        }
        redirectValues(source.renamedTerrains);
        std::erase_if(source.renamedTerrains,
                      [](const auto& names) { return names.second.empty() || names.first == names.second; });
    } else if (section == Section::Markers || section == Section::TileLayers) {
        redirectValues(section == Section::Markers ? source.markers : source.layers);
    } else if (section == Section::Doors || section == Section::Portals) {
        redirectValues(section == Section::Doors ? source.doors : source.portals);
    }
}

} // namespace

void redirectReferences(Level& level, Section section, const std::map<std::string, std::string>& newNames) {
    for (const auto& [from, to] : newNames) {
        if (level.source) {
            redirectSource(*level.source, section, from, to);
        }
    }
    const auto redirect = [&](std::string& name) {
        const auto found = newNames.find(name);
        return found == newNames.end() || !(name = found->second).empty();
    };
    if (!level.classes.empty() && (section == Section::Markers || section == Section::Doors)) {
        for (Marker& marker : level.markers) {
            editFieldItems(level, marker, section == Section::Markers ? FieldType::Object : FieldType::Door,
                           [&](Property& item) {
                               item.kind = newNames.contains(item.text) ? Property::Kind::Quoted : item.kind;
                               return redirect(item.text);
                           });
        }
    }
    const auto mayRefer = [&](const schema::Key& key) {
        return key.refersTo == section || key.type == schema::Type::Entry;
    };
    schema::editValues(level, mayRefer, [&](const schema::Key& key, schema::KeyValue& value) {
        return keepItems(key, value, [&](schema::KeyValue& item) {
            if (auto* entry = std::get_if<EntryRef>(&item.single)) {
                return entry->section != section || redirect(entry->name);
            }
            return redirect(key.isMap ? item.name : std::get<std::string>(item.single));
        });
    });
    std::erase_if(level.pictures, [](const Picture& picture) { return picture.image.empty() && !picture.sprite; });
}

void redirectIndices(Level& level, Section section, const std::vector<int>& newIndices) {
    if (section == Section::Terrains) {
        level.cells.transform([&](std::uint8_t terrain) { return static_cast<std::uint8_t>(newIndices[terrain]); });
        std::exchange(level.ground, {}).forEach([&](Cell cell, std::uint8_t terrain) {
            level.ground.set(level.grid.bounds(), cell, static_cast<std::uint8_t>(newIndices[terrain]));
        });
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
