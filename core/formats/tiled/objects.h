#pragma once

#include "core/formats/tiled/tileset_table.h"

namespace navkiln::tiled {

/// Reads objects with all that they take from their templates, tiles and classes.
class ObjectReader {
public:
    ObjectReader(const TilesetTable& tilesets, const Project& project, SourceMap& source);

    /// `offset` is that of its layer, on the screen. Throws FileError.
    MapObject read(const Fields& object, QPointF offset);
    /// Gives the objects that were read, now in the source's layers, the places that their properties refer to.
    void resolveReferences();

private:
    struct Template {
        Fields object;
        std::optional<TilesetEntry> tileset;
    };

    const Template& templateAt(const Fields& user);
    /// Says which tile its sprite shows, or drops the sprite.
    void nameSprite(MapObject& object, const TilesetEntry& entry, int tile, bool isVisible);
    void shapeAsDrawn(MapObject& object, const Fields& fields, const QTransform& toPlane) const;
    void shapeAsTile(MapObject& object, const Fields& fields, const TileGeometry& tile, unsigned flips,
                     const QTransform& toPlane) const;

    const TilesetTable& tilesets_;
    const Project& project_;
    SourceMap& source_;
    MapGeometry geometry_;
    std::map<QString, Template> templates_;
};

} // namespace navkiln::tiled
