#pragma once

#include "core/formats/export/exports.h"
#include "core/formats/mapping/source_map.h"
#include "core/formats/tiled/element.h"
#include "core/formats/tiled/geometry.h"
#include "core/level/art/edge_pieces.h"

// An export starts from the map that the level was imported from, or from an empty one, and changes only what differs.

namespace navkiln::tiled {

struct MapDraft {
    const Level& level;
    QString path;       ///< Of the file to write.
    Element map;        ///< With nothing of Navkiln's in it at first.
    SourceMap original; ///< What that map gives. Its level has no terrains if the map is the empty one.
    Cell shift;         ///< How far a resize has moved the original's cells.
    Cell origin;        ///< The file's coordinates of the level's [0, 0].
    View view;
    Level own; ///< What goes into the property `navkiln`.

    std::vector<std::uint32_t> firstIds; ///< By tileset of the level.
    std::uint32_t nextTileId = 1;
    std::vector<ExportedFile> files; ///< Beside the map.
    std::vector<std::string> notes;

    MapGeometry geometry() const { return {level.grid.topology, view, origin}; }
    std::uint32_t idOf(Tile tile) const;
    /// The next of the map's `nextlayerid` or `nextobjectid`.
    QString takeId(const QString& counter);
    /// With an id, and with `role` in its property `navkiln` unless that is null.
    Element newLayer(const QString& tag, const QString& name, const char* role);
    /// Fills a tile layer in the encoding that it has.
    void setTiles(Element& layer, const std::function<std::uint32_t(Cell)>& idAt) const;
};

/// Every element with that tag among the map's layers and groups, in the order of the file.
std::vector<Element*> layersTagged(Element& map, const QString& tag);
/// Removes those that have no tag any more.
void removeUntagged(Element& element);

void setProperty(Element& owner, const QString& name, const QJsonValue& value);
/// Writes the plain values that differ between two versions of an owner's properties.
void updateProperties(Element& owner, const Property& before, const Property& after);

/// Keeps the original's tilesets and their ids, and adds the level's others.
void writeTilesets(MapDraft& draft);
/// Adds a tile for each terrain. Returns the first one's id.
std::uint32_t writeTerrainTileset(MapDraft& draft);
/// Adds a tile for each picture that is made of quarters of a tileset's tiles. Returns the first one's id.
std::uint32_t writeQuarteredTileset(MapDraft& draft, std::span<const std::pair<int, Quarters>> pieces);

void writeTileLayers(MapDraft& draft);

/// Adds the image layers that were made in Navkiln.
void writePictures(MapDraft& draft);
/// Updates the objects that markers were made from, and adds the level's own markers.
void writeMarkers(MapDraft& draft);

} // namespace navkiln::tiled
