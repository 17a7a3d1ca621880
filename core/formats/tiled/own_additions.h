#pragma once

#include "core/formats/tiled/tileset_table.h"

// Reads what Navkiln added to a map that it exported, with the edits that were made to it in Tiled since.

namespace navkiln::tiled {

/// What a layer of Navkiln's own is for, as its property `navkiln` says.
namespace role {
constexpr auto terrain = "terrain"; ///< Of every cell.
constexpr auto painted = "painted"; ///< The terrain of the cells that differ from what the map's own layers say.
constexpr auto art = "art";         ///< Only a picture.
constexpr auto markers = "markers";
constexpr auto fences = "fences";
} // namespace role

/// The property of an art layer that tells whether it was edited.
constexpr auto artHashProperty = "navkiln-hash";
std::string artHash(std::span<const std::uint32_t> ids);

/// The class of a line in the layer of fences. A one-way line lets agents from its left to its right.
constexpr const char* fenceClass(Bar bar) {
    return bar == Bar::Nothing ? "open" : bar == Bar::Both ? "fence" : "one-way";
}

/// Sets `source.exported`, if the map has Navkiln's property. Throws FileError.
void readOwnEntries(const Fields& map, const QJsonObject& properties, SourceMap& source);
/// Takes the costs that were changed in the tileset of terrains.
void takeOwnCosts(const TilesetTable& tilesets, const Project& project, SourceMap& source);
/// Ties objects to the markers that they were written for.
void takeOwnMarkers(std::vector<MapObject>& objects, const SourceMap& source);
void takeOwnFence(const MapObject& object, SourceMap& source);

} // namespace navkiln::tiled
