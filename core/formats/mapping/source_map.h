#pragma once

#include "core/formats/mapping/shapes.h"
#include "core/formats/mapping/source_cache.h"
#include "core/formats/mapping/traits.h"

#include <QRectF>

#include <set>

namespace navkiln {

/// A layer, tile, value or colour of another tool's map.
struct Feature {
    FeatureKey key;
    Reading reading;
    std::optional<std::uint32_t> color;
    Tile tile;
    Traits traits; ///< Its name is the key's, unless it is given another.
};

/// An index in SourceMap::features plus 1; 0 for none.
using FeatureId = std::uint32_t;

/// An object or entity. Its places are in the plane.
struct MapObject {
    Traits traits;
    Reading reading;
    std::string id;
    int line = 0;
    Property properties;
    std::vector<Shape> outline;   ///< None for a point.
    std::vector<Shape> collision; ///< Those of its tile.
    QRectF box;                   ///< Its corner and size as the file has them, with no rotation.
    QPointF foot;                 ///< Its middle or, if it stands upright, the ground that it stands on.
    bool standsUpright = false;
    std::optional<TileSprite> sprite;          ///< Of a tile object that is shown.
    QPointF spriteCorner;                      ///< The bottom left one.
    QPolygonF points;                          ///< Of a line or polygon.
    std::map<QString, Destination> references; ///< Where the objects lie that its properties refer to.
    std::optional<Marker> own;                 ///< The marker that Navkiln wrote it for, with what was changed since.
};

/// One layer, with either features on its cells or objects.
struct FeatureLayer {
    SharedGrid<FeatureId> features;
    FeatureId background = 0; ///< The layer itself. A map that is only rows of cells has none.
    bool isVisible = true;
    SharedGrid<Tile> tiles;
    std::map<std::uint32_t, std::vector<Shape>> shapes; ///< By Tile::bits(): its collision, when it lies on [0, 0].
    std::vector<MapObject> objects;
    Property properties;
    std::string above; ///< The tile layer that its objects are drawn on.
    double opacity = 1;
};

/// A feature that stands for no terrain, so that the map is refused unless a mapping gives it one.
struct UnreadFeature {
    FeatureKey key;
    int line = 0;
    std::string cause;
};

/// What Navkiln added to a map that it exported.
struct OwnAdditions {
    Level level; ///< Its entries, without cells or fences. Its `source` says how the map's other layers are read.
    bool hasTerrainLayer = false;      ///< The level was Navkiln's own, and not another tool's map.
    std::vector<std::string> recosted; ///< Terrains whose cost was changed in Tiled.
    SharedGrid<FeatureId> terrains;    ///< Of the cells that were painted in Navkiln over what the layers say.
    std::vector<Fence> fences;         ///< Each replaces what is on its side.
};

/// The notes on a map that bear on navigation, in a form that a world can add up.
struct Decisions {
    std::vector<std::string> cautions;                                 ///< Sentences.
    std::map<std::string, std::map<std::string, std::size_t>> tallies; ///< By subject, and then by item.
    std::vector<int> idleRules;                                        ///< The lines of those that matched nothing.
    /// The portals whose `at` is in the coordinates of the other map's file, which need not start at [0, 0].
    std::set<std::string> portalsInFileCells;
    std::set<std::string> alignedPortals;                   ///< Those that keep the offset at which they are taken.
    std::vector<std::pair<int, std::string>> unreadPortals; ///< An object's line, and a sentence.
    std::set<std::string> sharedMarkerNames;                ///< That several objects have. The first keeps it.
};

/// A map as its file has it, before any cell has a terrain.
struct SourceMap {
    Level level; ///< Its name, grid, view, art and properties.
    std::vector<Feature> features;
    std::vector<FeatureLayer> featureLayers; ///< The lowest first.
    std::vector<std::string> notes;          ///< A sentence for each thing that is not carried over as it was.
    Decisions decisions;
    std::shared_ptr<SourceCache> cache = std::make_shared<SourceCache>();
    QStringList otherFiles;              ///< That were read besides the map's own.
    Cell origin;                         ///< The file's coordinates of [0, 0].
    std::vector<std::string> gridLayers; ///< Those that could give the grid, where there is a choice.
    std::optional<OwnAdditions> exported;
    std::vector<UnreadFeature> unread;
    QString file;            ///< That holds its objects, if not the one that was opened.
    int line = 0;            ///< At which it starts there, in a file of several maps.
    std::string nameInWorld; ///< What portals call it.
    /// Turns the pixels in which the file gives places into the plane.
    std::function<QPointF(QPointF)> pixelsToPlane;

    std::map<std::string, std::string> markerNames;   ///< By the objectKey() of each marker's object.
    std::map<std::string, std::size_t> markerObjects; ///< By marker: how many objects come before its own.
    std::map<EntryRef, int> entryLines;               ///< Of the objects that entries were made from.

    const Feature& feature(FeatureId id) const { return features[id - 1]; }
    /// The feature with that key, which is added if it is new.
    FeatureId add(Feature feature);
    FeatureLayer& addFeatureLayer();
    void note(const std::string& sentence);
    /// For one that is not among the cautions, such as a note on art.
    void remark(const std::string& sentence);

    /// A name that no other entry of the section has got from here.
    std::string takeName(Section section, const std::string& wanted);
    /// Takes a free name. Returns false, with a note, for one that lies off the map. Throws TextError when the markers
    /// are too many.
    bool addMarker(Marker marker);
    /// A point of the plane in the pixels of the art, from the top left corner of the box of the cell [0, 0].
    QPointF pixelsAt(QPointF point) const;
    /// Takes a free name. `corner` is in those pixels.
    void addPicture(Picture picture, QPointF corner);
    /// Takes a free name. Throws TextError when the layers are too many.
    TileLayer& addLayer(const std::string& name);
    /// Makes a feature of each tile of a layer. It takes the cells that `span` gives for one on [0, 0], which is where
    /// games would have it collide.
    FeatureLayer& addTileFeatures(const TileLayer& layer, FeatureId background, CellRect span,
                                  const std::function<Feature(Tile)>& describe);

private:
    std::map<FeatureKey, FeatureId> ids_;
    std::map<EntryRef, int> nameCounts_;
    std::map<std::string, int> keyCounts_;
};

/// Throws TextError unless a level can have that size.
GridShape importedGrid(std::int64_t width, std::int64_t height, Topology topology = Topology::Square8);

} // namespace navkiln
