#include "core/formats/mapping/source_map.h"

#include "core/formats/mapping/source_object.h"
#include "core/formats/text.h"
#include "core/formats/yaml/parse.h"
#include "core/level/entries.h"

#include <QRegularExpression>

#include <unordered_map>

namespace navkiln {
namespace {

/// In lower case: "PlayerStart_2" has "player" and "start".
QStringList wordsOf(const std::string& name) {
    static const QRegularExpression gap(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return QString::fromStdString(name).split(gap, Qt::SkipEmptyParts).join(' ').toLower().split(' ');
}

bool hasWord(const std::string& name, std::initializer_list<const char*> wanted) {
    const QStringList words = wordsOf(name);
    return std::ranges::any_of(
        wanted, [&](const char* word) { return words.contains(word) || words.contains(word + QString("s")); });
}

} // namespace

FeatureId SourceMap::add(Feature feature) {
    const auto [found, isNew] = ids_.try_emplace(feature.key, static_cast<FeatureId>(features.size() + 1));
    if (isNew) {
        features.push_back(std::move(feature));
    }
    return found->second;
}

FeatureLayer& SourceMap::addFeatureLayer() {
    return featureLayers.emplace_back(FeatureLayer{{level.grid.width, level.grid.height}});
}

void SourceMap::note(const std::string& sentence) {
    constexpr std::size_t mostNotes = 200;
    const std::string& said = notes.size() < mostNotes ? sentence : "More is left out than is listed here.";
    if (std::ranges::count(notes, said) == 0) {
        notes.push_back(said);
    }
}

void SourceMap::addMarker(Marker marker, const std::string& id) {
    if (!level.grid.contains(marker.at)) {
        return note("The object " + shown(marker.name) + " lies off the map, and is left out.");
    }
    constexpr std::size_t mostMarkers = yaml::maxNodes / 8; // Six for the marker, and two in `source`.
    if (level.markers.size() == mostMarkers) {
        throw TextError(0, "the map has more than " + counted(mostMarkers, "object") +
                               " that become markers, which a level file cannot hold");
    }
    const SourceObject object{marker.name, id, marker.at};
    while (nameCounts_[marker.name]++ > 0) {
        const int number = marker.name == object.name ? nameCounts_[object.name] : ++nameCounts_[object.name];
        marker.name = object.name + "-" + std::to_string(number);
    }
    markerNames[objectKey(object, ++keyCounts_[objectKey(object)])] = marker.name;
    level.markers.push_back(std::move(marker));
}

TileLayer& SourceMap::addLayer(const std::string& name) {
    if (std::ssize(level.tileLayers) >= maxTileLayers(level.grid)) {
        throw TextError(0, "a map of this size can have at most " + counted(maxTileLayers(level.grid), "tile layer"));
    }
    return level.tileLayers.emplace_back(
        TileLayer{.name = freeName(level, Section::TileLayers, name.empty() ? "layer" : name),
                  .tiles = {level.grid.width, level.grid.height}});
}

void SourceMap::addTileFeatures(const TileLayer& layer, const std::string& name, const std::optional<Terrain>& ofLayer,
                                const std::function<std::optional<Terrain>(Tile)>& ofTile) {
    FeatureLayer& featureLayer = addFeatureLayer();
    featureLayer.background = add({{FeatureKind::Layers, name}, ofLayer});
    std::unordered_map<std::uint32_t, FeatureId> known;
    forEachCell(level.grid, [&](Cell cell, std::size_t) {
        if (const Tile placed = layer.tiles.at(cell); !placed.empty()) {
            FeatureId& feature = known[placed.bits()];
            if (feature == 0) {
                const Tile tile(placed.tileset(), placed.index());
                const FeatureKey key{FeatureKind::Tiles,
                                     level.tilesets[tile.tileset()].name + ":" + std::to_string(tile.index())};
                feature = add({key, ofTile ? ofTile(tile) : std::nullopt, {}, tile});
            }
            featureLayer.features.set(cell, feature);
        }
    });
}

GridShape importedGrid(std::int64_t width, std::int64_t height, Topology topology) {
    if (std::min(width, height) < 1 || std::max(width, height) > maxGridSide) {
        throw TextError(0, "the map is " + std::to_string(width) + " by " + std::to_string(height) +
                               " cells, but a side must be from 1 to " + std::to_string(maxGridSide));
    }
    return {topology, static_cast<int>(width), static_cast<int>(height)};
}

Terrain usualTerrain(const std::string& name) {
    static const std::vector<Terrain> usual{
        {"floor", ".", 1},  {"road", "=", 0.5},          {"mud", "~", 3},
        {"forest", "f", 2}, {"water", "w", blockedCost}, {"wall", "#", blockedCost}};
    const auto found = std::ranges::find_if(usual, [&](const Terrain& terrain) {
        return hasWord(name, {terrain.name.c_str()}) && wordsOf(name).size() == 1;
    });
    Terrain terrain = found != usual.end()
                          ? *found
                          : Terrain{.glyph = name.substr(0, 1), .cost = soundsSolid(name) ? blockedCost : 1};
    terrain.name = name;
    if (terrain.glyph.empty() || std::isalnum(static_cast<unsigned char>(terrain.glyph[0])) == 0) {
        terrain.glyph = found != usual.end() ? terrain.glyph : "";
    }
    return terrain;
}

Terrain terrainOfCost(double cost, int line, const std::string& where) {
    if (cost <= 0 || cost == blockedCost || cost == 1) {
        return usualTerrain(cost == 1 ? "floor" : "wall");
    }
    if (cost < minTerrainCost || cost > maxTerrainCost) {
        throw TextError(line, where + " has the cost " + exactText(cost) + ", but a cost is from " +
                                  exactText(minTerrainCost) + " to " + exactText(maxTerrainCost) +
                                  ", or 0 for blocked");
    }
    const std::string number = exactText(cost);
    return {"cost-" + number, number.size() == 1 ? number : "", cost};
}

bool isUsualTerrain(const std::string& name) {
    const Terrain terrain = usualTerrain(name);
    return terrain.cost != 1 || terrain.glyph == ".";
}

bool soundsSolid(const std::string& name) {
    // "Wall tops" and "no collision" are something else.
    return hasWord(name, {"collision", "collider", "collide", "collidable", "wall", "solid", "obstacle", "blocked",
                          "blocking", "blocker", "impassable", "unwalkable"}) &&
           !hasWord(name, {"no", "non", "not", "top", "shadow", "decor", "decoration", "background", "bg"});
}

MarkerKind likelyKind(const std::string& name) {
    const std::size_t count = wordsOf(name).size();
    return hasWord(name, {"spawn", "start", "player"}) && count <= 2 ? MarkerKind::Spawn
           : hasWord(name, {"goal", "exit", "finish"}) && count <= 2 ? MarkerKind::Goal
                                                                     : MarkerKind::Point;
}

} // namespace navkiln
