#pragma once

#include "app/render/map_renderer.h"
#include "core/check/world/check_world.h"

#include <QPainter>

namespace navkiln {

/// A world as its map shows it. Each list has an item for each level.
struct WorldScene {
    struct Problems {
        int errors = 0;
        int warnings = 0;
        bool isCutOff = false;
        std::vector<Cell> spots; ///< One for each error that has a place on the level.
    };

    World world;
    std::vector<CellRect> boxes;
    std::vector<QImage> thumbnails; ///< One that is null shows as a plain box.
    std::vector<Problems> problems;

    void markProblems(std::span<const WorldFinding> findings);
    CellRect bounds() const;
};

/// Where the cells of a world's map lie on a screen or in an image.
struct WorldViewport {
    QPointF offset;
    double zoom = 1;

    static WorldViewport fitting(CellRect cells, QRectF area);
    QRectF boxOf(CellRect cells) const {
        return {offset + QPointF(cells.left, cells.top) * zoom, QSizeF(cells.width(), cells.height()) * zoom};
    }
};

/// The whole level, at about that many pixels a cell. Another tool's map has its fences in its art.
QImage levelThumbnail(MapRenderer& renderer, const Level& level, double cellPixels, bool withFences = false);

/// The levels, their portals and their problems. The portals of the level `focus` stand out.
void drawWorld(QPainter& painter, const WorldViewport& view, const WorldScene& scene, int focus = -1);

struct WorldPicture {
    QImage image;
    std::vector<QRectF> boxes; ///< By level.
};

/// It needs a QGuiApplication.
WorldPicture worldPicture(MapRenderer& renderer, const World& world, std::span<const WorldFinding> findings,
                          QSize largest);

} // namespace navkiln
