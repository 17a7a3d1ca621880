#pragma once

#include "app/render/sprite.h"
#include "app/render/viewport.h"
#include "core/formats/images/tile_sheet.h"
#include "core/level/art/edge_pieces.h"
#include "core/level/level.h"

#include <unordered_map>

namespace navkiln {

/// A level's tiles as pixels. A tile whose image is missing shows a placeholder.
class TileArt {
public:
    /// Reads the images of the tilesets that have changed since the last call.
    void use(const Level& level);
    /// From now on it keeps every sheet that it reads, for levels that share them.
    void keepSheets() { keepsSheets_ = true; }

    const TileSheet& sheet(int tileset) const { return sheets_[tileset]->pixels; }

    /// The tile, flipped, and scaled to fill `size`.
    QImage image(Tile tile, QSize size) const;
    /// A tile as a cell shows it, and where its middle lies from the cell's.
    struct Placed {
        Sprite sprite;
        QPointF offset;
    };
    /// Kept until another zoom is asked for. `opacity` is 0 to 255.
    const Placed& placed(Tile tile, const Viewport& view, int opacity = 255);
    /// The same for a picture made of quarters of one tileset's tiles.
    const Placed& placed(int tileset, const Quarters& quarters, const Viewport& view);

    /// Premultiplied: what the tile looks like from afar.
    QRgb averageColor(Tile tile) const {
        const std::vector<QRgb>& averages = sheets_[tile.tileset()]->averages;
        return static_cast<std::size_t>(tile.index()) < averages.size() ? averages[tile.index()] : placeholderColor;
    }

    /// Lays each tile's average colour over its cell in `colors`.
    void tint(std::span<const Tile> tiles, unsigned opacity, QRgb* colors) const;

    /// One cell of a terrain, with its art if it has any, for palettes.
    QImage terrainSwatch(const Level& level, int terrain, int side) const;

private:
    static constexpr QRgb placeholderColor = 0xB0903070;

    struct Sheet {
        Tileset source;
        TileSheet pixels;
        bool hasCorners = false; ///< Its tiles fill their boxes.
        std::vector<QRgb> averages;
    };

    std::shared_ptr<const Sheet> sheetOf(const Tileset& tileset);

    bool hex_ = false;
    bool keepsSheets_ = false;
    std::vector<std::shared_ptr<const Sheet>> sheets_;
    std::vector<std::shared_ptr<const Sheet>> kept_;
    View view_;
    double spriteZoom_ = 0;
    std::unordered_map<std::uint64_t, Placed> sprites_;
    std::map<std::pair<int, Quarters>, Placed> quartered_;
};

/// How many cells past its own a tile can reach.
int artOverhang(const Level& level);

} // namespace navkiln
