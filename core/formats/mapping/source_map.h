#pragma once

#include "core/level/level.h"

#include <QStringList>

namespace navkiln {

/// Something in another tool's map that a terrain can be given to.
struct Feature {
    FeatureKey key;
    std::optional<Terrain> suggestion; ///< What it is unless a mapping says otherwise. Its glyph is only a wish.
    std::optional<std::uint32_t> color;
    Tile tile;
};

/// An index in SourceMap::features plus 1; 0 for none.
using FeatureId = std::uint32_t;

/// Features laid over the map, as one layer lays them.
struct FeatureLayer {
    SharedGrid<FeatureId> features;
    FeatureId background = 0; ///< A feature that lies under each of those.
};

/// A feature that stands for no terrain, so that the map is refused unless a mapping gives it one.
struct UnreadFeature {
    FeatureKey key;
    int line = 0;
    std::string cause;
};

/// A map as its file has it, before any cell has a terrain.
struct SourceMap {
    Level level; ///< Its name, grid, view, art, markers and properties.
    std::vector<Feature> features;
    std::vector<FeatureLayer> featureLayers; ///< The lowest first.
    std::vector<std::string> notes;          ///< A sentence for each thing that is not carried over as it was.
    QStringList otherFiles;                  ///< That were read besides the map's own.
    Cell origin;                             ///< The file's coordinates of [0, 0].
    std::vector<std::string> gridLayers;     ///< Those that could give the grid, where there is a choice.
    std::optional<Level> exported;           ///< What Navkiln stored in the file when it wrote it, without cells.
    std::map<std::string, std::string> markerNames; ///< By the objectKey() of each marker's object.
    std::vector<UnreadFeature> unread;

    /// The feature with that key, which is added if it is new.
    FeatureId add(Feature feature);
    FeatureLayer& addFeatureLayer();
    void note(const std::string& sentence);

    /// Takes a free name. One that lies off the map is left out, with a note. `id` is its object's, if that has one.
    /// Throws TextError when the markers are too many.
    void addMarker(Marker marker, const std::string& id = {});
    /// Takes a free name. Throws TextError when the layers are too many.
    TileLayer& addLayer(const std::string& name);
    /// Makes features of a layer, under the name that its file has for it, and of each of its tiles.
    void addTileFeatures(const TileLayer& layer, const std::string& name, const std::optional<Terrain>& ofLayer,
                         const std::function<std::optional<Terrain>(Tile)>& ofTile);

private:
    std::map<FeatureKey, FeatureId> ids_;
    std::map<std::string, int> nameCounts_;
    std::map<std::string, int> keyCounts_;
};

/// Throws TextError unless a level can have that size.
GridShape importedGrid(std::int64_t width, std::int64_t height, Topology topology = Topology::Square8);

/// A terrain by its name: the usual cost and glyph for "wall", "road", "mud" and the like, and cost 1 for any other.
Terrain usualTerrain(const std::string& name);
/// For ground that is known only by its cost. Throws TextError for one that no terrain can have.
Terrain terrainOfCost(double cost, int line, const std::string& where);

/// Whether usualTerrain() knows more of that name than to give it cost 1.
bool isUsualTerrain(const std::string& name);

/// Whether a layer or an object of that name is likely to block: "Collision", "walls_2".
bool soundsSolid(const std::string& name);
/// By the words in a name or class, such as "PlayerStart".
MarkerKind likelyKind(const std::string& name);

} // namespace navkiln
