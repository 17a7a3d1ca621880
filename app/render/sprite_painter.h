#pragma once

#include "app/render/tile_art.h"

#include <QPainter>

namespace navkiln {

/// Whether the level has art that lies off the grid.
bool hasSprites(const Level& level);

/// Draws a level's pictures, and the sprites of its markers. It keeps the images that it has read.
class SpritePainter {
public:
    /// Those that lie on one tile layer or, with an empty name, under all.
    void drawPictures(QPainter& painter, const Viewport& view, const Level& level, const TileArt& art,
                      const std::string& above, std::int64_t time);
    /// Those that lie under one tile layer or, with an empty name, over all. Nearer ones hide those behind.
    static void drawMarkers(QPainter& painter, const Viewport& view, const Level& level, const TileArt& art,
                            const std::string& below, std::int64_t time);

private:
    const QImage& imageOf(const std::string& path);

    std::map<std::string, QImage> images_;
};

/// A sprite's tiles as one picture, not yet flipped. A missing tile is a placeholder.
QImage spriteImage(const Level& level, const TileArt& art, const TileSprite& sprite, std::int64_t time = 0);

} // namespace navkiln
