#pragma once

#include "core/formats/tiled/tileset_table.h"

#include <QPainterPath>

namespace navkiln::tiled {

/// An object with all that it takes from its template and its tile.
struct MapObject {
    Fields fields;
    std::string className;
    QJsonObject properties;
    QPainterPath shape; ///< In the coordinates of objects; a point's is empty.
    QPointF position;   ///< Its middle, or a tile's foot.
    std::optional<Terrain> terrain;

    bool isLine() const { return fields.has("polyline"); }
    bool isMarker() const { return shape.isEmpty() || !fields.text("name").empty(); }
};

class ObjectReader {
public:
    ObjectReader(const TilesetTable& tilesets, SourceMap& source) : tilesets_(tilesets), source_(source) {}

    /// `offset` is that of its layer, on screen. Throws FileError.
    MapObject read(const Fields& object, QPointF offset);

private:
    struct Template {
        Fields object;
        std::optional<TilesetTable::Entry> tileset;
    };

    const Template& templateAt(const Fields& user);
    void shapeAsTile(MapObject& object, const Fields& tileset) const;

    const TilesetTable& tilesets_;
    SourceMap& source_;
    std::map<QString, Template> templates_;
};

/// Calls `visit` for each cell whose centre is in a shape of the plane and, along a line or a shape too thin to hold a
/// centre, for each cell that it passes through.
void forEachCellUnder(const GridShape& grid, const QPainterPath& shape, bool isLine,
                      const std::function<void(Cell)>& visit);

} // namespace navkiln::tiled
