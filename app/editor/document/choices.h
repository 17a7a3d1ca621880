#pragma once

#include "app/render/map_renderer.h"
#include "app/render/overlays/overlay_kinds.h"
#include "core/level/art/edge_marks.h"
#include "core/level/edits/stamp.h"

#include <set>

namespace navkiln {

/// A rectangle of tiles picked from a sheet.
struct TileBlock {
    std::string tileset;
    int columns = 0;
    std::vector<int> indices; ///< Row by row; empty when nothing is picked.

    friend bool operator==(const TileBlock&, const TileBlock&) = default;
};

/// What the tools paint with.
enum class Material { Terrain, Tiles, Stamp, Edges };

/// A colour of one of a tileset's edge sets.
struct ChosenEdges {
    std::string tileset;
    EdgeInk ink;

    friend bool operator==(const ChosenEdges&, const ChosenEdges&) = default;
};

/// One-way fences let agents down, to the right or out of a box; flipped ones, the other way.
enum class FenceKind { Solid, OneWay, Flipped };

/// What the designer has picked in one tab. None of it is saved in the level, or undone.
struct Choices {
    std::string tool = "brush";
    Material material = Material::Terrain;
    std::string terrain;
    TileBlock tiles;
    std::string layer; ///< Where tiles go; empty only when the level has no tile layer.
    std::shared_ptr<const Stamp> stamp;
    ChosenEdges edges;
    Symmetry turn; ///< Of the tiles or the stamp.
    bool scattersTiles = false;
    bool movesOneLayer = false;
    int brushSize = 1;
    bool roundBrush = true;
    Erasure erasure = Erasure::Terrain;
    bool ellipse = false;
    bool hollow = false;
    Mirror mirror = Mirror::None;
    std::shared_ptr<const CellSet> selection; ///< Null for none; on the map, and never empty.
    MarkerKind markerKind = MarkerKind::Point;
    std::string className; ///< Of new markers; may be empty, as may their layer.
    std::string objectLayer;
    bool twoWayLinks = false;
    FenceKind fenceKind = FenceKind::Solid;
    bool fenceBox = false;
    std::optional<EntryRef> entry; ///< What the inspector shows; absent for the level itself.
    /// The selected markers, `entry` among them, when they are several. Choosing another entry empties it.
    std::vector<std::string> objects;
    /// Properties that were typed for an entry, or for the level, and are not yet applied. A draft outlives the removal
    /// of its entry, which may be undone.
    std::map<std::optional<EntryRef>, QString> propertyDrafts;

    MapStyle style = MapStyle::Art;
    bool showGrid = false;
    bool showFences = true;
    bool showLegends = true;
    bool showCollision = false;
    bool playsAnimations = false;
    OverlayRequest overlay; ///< Its agent is the chosen agent of every view.
    bool showRoutes = true;
    std::set<std::string> unpinnedRoutes;
    bool playtesting = false;
    QString pageHint; ///< What the mouse and keys do on the playtest's page; empty where the tool's hint says it all.

    /// Each chooses what to paint with, and sets the eraser to take that kind of thing.
    void holdTerrain(std::string name);
    void holdTiles(TileBlock block);
    void holdStamp(Stamp taken);

    void holdEdges(ChosenEdges chosen);
    void select(CellSet cells);
    /// The last is the one that the inspector shows.
    void selectMarkers(std::vector<std::string> names);
    std::vector<std::string> selectedMarkers() const;
    /// Nobody should draw what they cannot see.
    bool drawsFences() const { return showFences || tool == "fence"; }
    Stencil stencil() const { return {selection, mirror}; }

    friend bool operator==(const Choices&, const Choices&) = default;
};

/// The choices after an edit: a name follows its entry's rename, and one whose entry is gone falls back.
Choices followLevel(Choices choices, const Level& before, const Level& after);

} // namespace navkiln
