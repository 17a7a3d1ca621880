#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/shapes.h"
#include "core/level/level.h"

#include <QTransform>

// Where Tiled draws things. "Screen" is its picture of the map, in pixels; on an isometric map, objects have
// coordinates of their own.

namespace navkiln::tiled {

struct MapGeometry {
    /// Of a map whose cell `origin` has become [0, 0].
    MapGeometry(Topology topology, const View& view, Cell origin = {});

    bool isDiamond = false;
    QTransform objectsToScreen;
    QTransform objectsToPlane;
    QTransform screenToPlane;
};

/// The level's own view or, if it has none, one that suits its first tileset.
View viewToExport(const Level& level);

/// An object's outline on the screen, rotated there about its position. A point's is empty.
Shape outlineOnScreen(const Fields& object, const QTransform& objectsToScreen);
/// The rotation of an object about its position on the screen.
QTransform rotationOf(const Fields& object, const QTransform& objectsToScreen);

/// A tile of a tileset, as it is drawn.
class TileGeometry {
public:
    /// `tile` is empty for one that has nothing of its own.
    TileGeometry(Fields tileset, Fields tile);

    QSizeF size() const { return size_; }
    /// From the tile's own pixels to the screen, when it is drawn into `box` with Tile::Flip's bits.
    QTransform drawnInto(QRectF box, unsigned flips, bool isHex) const;
    /// The box that it gets on a layer, in a cell whose own box is `cell`.
    QRectF boxOnLayer(QRectF cell) const;
    /// The box of a tile object whose position on the screen is `anchor`.
    QRectF boxAsObject(QPointF anchor, QSizeF size, bool isDiamond) const;
    /// Its collision shapes, through a transform of its own pixels.
    std::vector<Shape> collision(const QTransform& transform) const;

private:
    Fields tileset_;
    Fields tile_;
    QSizeF size_;
};

} // namespace navkiln::tiled
