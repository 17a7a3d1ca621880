#pragma once

#include "app/render/overlay.h"
#include "app/render/sprite_painter.h"
#include "app/render/tile_art.h"
#include "app/render/viewport.h"

#include <map>

namespace navkiln {

enum class MapStyle { Art, Terrain, Costs };

template <>
struct Spelling<MapStyle> {
    static constexpr std::array names{"art", "terrain", "costs"};
};

struct MapLook {
    MapStyle style = MapStyle::Art;
    std::string agent; ///< Whose costs the Costs style shows.
    bool grid = false;
    QRgb background = 0xFF1B1E24;
    bool fences = true;
    bool collision = false; ///< Art is tinted by the terrain under it.
    std::int64_t time = 0;  ///< Of animated tiles, in milliseconds.

    friend bool operator==(const MapLook&, const MapLook&) = default;
};

/// Draws a level's cells and an overlay straight into pixels. It keeps sprites for the last zoom, and nothing that an
/// edit could outdate.
class MapRenderer {
public:
    /// `view` and `area` are in the image's own pixels. `overlay` may be null.
    void draw(QImage& target, QRect area, const Viewport& view, const Level& level, const MapLook& look,
              const Overlay* overlay);
    /// The same in flat colours, at half the resolution.
    void drawDraft(QImage& target, QRect area, const Viewport& view, const Level& level, const MapLook& look,
                   const Overlay* overlay);

    /// Art, unless so many of the level's images are missing that its terrain tells more.
    MapStyle fittingStyle(const Level& level);
    /// For drawing many levels that share their tilesets.
    void keepSheets() { art_.keepSheets(); }
    /// From now on, draw() puts this sprite under the first layer that is above the player. `centre` is in pixels.
    void setPlayer(Sprite sprite, QPointF centre) { player_ = {std::move(sprite), centre}; }

private:
    struct Frame;

    void drawFlatCells(const Frame& frame, bool withTiles);
    void drawTerrainArt(const Frame& frame);
    /// With the pictures between them, and the sprites of markers on top. From afar, the layers are drawn flat instead.
    void drawLayers(const Frame& frame, QImage& target, bool withTiles);
    void drawTileLayer(const Frame& frame, const TileLayer& layer);
    void drawCostLabels(const Frame& frame);
    void drawPlayer(const Frame& frame) const;

    TileArt art_;
    SpritePainter sprites_;
    std::optional<std::pair<Sprite, QPointF>> player_;
    double labelZoom_ = 0;
    std::map<double, Sprite> costLabels_;
};

} // namespace navkiln
