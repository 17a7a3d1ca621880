#include "core/formats/mapping/source_map.h"

#include "core/formats/mapping/source_object.h"
#include "core/formats/text.h"
#include "core/formats/yaml/parse.h"
#include "core/level/edits/motion.h"
#include "core/level/entries.h"

#include <unordered_map>

namespace navkiln {

FeatureId SourceMap::add(Feature feature) {
    const auto [found, isNew] = ids_.try_emplace(feature.key, static_cast<FeatureId>(features.size() + 1));
    if (isNew) {
        feature.traits.name =
            feature.traits.name.isEmpty() ? QString::fromStdString(feature.key.name) : feature.traits.name;
        features.push_back(std::move(feature));
    }
    return found->second;
}

FeatureLayer& SourceMap::addFeatureLayer() {
    return featureLayers.emplace_back(FeatureLayer{{level.grid.width, level.grid.height}});
}

void SourceMap::note(const std::string& sentence) {
    const std::size_t before = notes.size();
    remark(sentence);
    if (notes.size() > before) {
        decisions.cautions.push_back(notes.back());
    }
}

void SourceMap::remark(const std::string& sentence) {
    constexpr std::size_t mostNotes = 200;
    const std::string& said = notes.size() < mostNotes ? sentence : "More is left out than is listed here.";
    if (std::ranges::count(notes, said) == 0) {
        notes.push_back(said);
    }
}

std::string SourceMap::takeName(Section section, const std::string& wanted) {
    std::string name = wanted;
    for (int& count = nameCounts_[{section, wanted}]; nameCounts_[{section, name}]++ > 0;) {
        const int number = name == wanted ? count : ++count;
        name = wanted + "-" + std::to_string(number);
    }
    return name;
}

bool SourceMap::addMarker(Marker marker) {
    if (!level.grid.contains(marker.at)) {
        note("The object " + shown(marker.name) + " lies off the map, and is left out.");
        return false;
    }
    constexpr std::size_t mostMarkers = yaml::maxNodes / 24; // With its size, reach and object, and a line in `source`.
    if (level.markers.size() == mostMarkers) {
        throw TextError(0, "the map has more than " + counted(mostMarkers, "object") +
                               " that become markers, which a level file cannot hold");
    }
    const SourceObject object = objectOfMarker(marker);
    const std::string wanted = marker.name;
    marker.name = takeName(Section::Markers, wanted);
    if (marker.name != wanted) {
        decisions.sharedMarkerNames.insert(wanted);
    }
    markerNames[objectKey(object, ++keyCounts_[objectKey(object)])] = marker.name;
    level.markers.push_back(std::move(marker));
    return true;
}

QPointF SourceMap::pixelsAt(QPointF point) const {
    const Topology topology = level.grid.topology;
    const Point pixels = pixelsOf(topology, level.view, Point{point.x(), point.y()} - centreOf(topology, {}));
    return {pixels.x + level.view.tileWidth / 2.0, pixels.y + level.view.tileHeight / 2.0};
}

void SourceMap::addPicture(Picture picture, QPointF corner) {
    constexpr std::size_t mostPictures = 20000;
    if (level.pictures.size() == mostPictures || corner.manhattanLength() > farthestPixel) {
        return remark("Tile objects past the first " + std::to_string(mostPictures) +
                      ", or far off the map, are not drawn.");
    }
    picture.name = takeName(Section::Pictures, picture.name.empty() ? "picture" : picture.name);
    picture.corner = {qRound(corner.x()), qRound(corner.y())};
    picture.isImported = true;
    level.pictures.push_back(std::move(picture));
}

TileLayer& SourceMap::addLayer(const std::string& name) {
    if (std::ssize(level.tileLayers) >= maxTileLayers(level.grid)) {
        throw TextError(0, "a map of this size can have at most " + counted(maxTileLayers(level.grid), "tile layer"));
    }
    return level.tileLayers.emplace_back(
        TileLayer{.name = freeName(level, Section::TileLayers, name.empty() ? "layer" : name),
                  .tiles = {level.grid.width, level.grid.height}});
}

FeatureLayer& SourceMap::addTileFeatures(const TileLayer& layer, FeatureId background, CellRect span,
                                         const std::function<Feature(Tile)>& describe) {
    FeatureLayer& featureLayer = addFeatureLayer();
    featureLayer.background = background;
    featureLayer.isVisible = layer.visible;
    featureLayer.tiles = layer.tiles;
    std::unordered_map<std::uint32_t, FeatureId> known;
    forEachCell(level.grid, [&](Cell cell, std::size_t) {
        const Tile placed = layer.tiles.at(cell);
        if (placed.empty()) {
            return;
        }
        FeatureId& id = known[placed.bits()];
        const Tile tile(placed.tileset(), placed.index());
        if (id == 0) {
            const FeatureKey key{FeatureKind::Tiles,
                                 level.tilesets[tile.tileset()].name + ":" + std::to_string(tile.index())};
            Feature feature = ids_.contains(key) ? Feature() : describe(tile);
            feature.key = key;
            feature.tile = tile;
            id = add(std::move(feature));
        }
        forEachCell(span, [&, motion = Motion::taking(level.grid.topology, {}, cell)](Cell part) {
            if (level.grid.contains(motion(part))) {
                featureLayer.features.set(motion(part), id);
            }
        });
    });
    return featureLayer;
}

GridShape importedGrid(std::int64_t width, std::int64_t height, Topology topology) {
    if (std::min(width, height) < 1 || std::max(width, height) > maxGridSide) {
        throw TextError(0, "the map is " + std::to_string(width) + " by " + std::to_string(height) +
                               " cells, but a side must be from 1 to " + std::to_string(maxGridSide));
    }
    return {topology, static_cast<int>(width), static_cast<int>(height)};
}

} // namespace navkiln
