#pragma once

#include "core/level/tiles.h"

#include <QImage>
#include <QString>

namespace navkiln {

/// A tileset's image, cut into tiles.
class TileSheet {
public:
    /// Reads the image. One that cannot be read gives a sheet with no tiles and a problem().
    explicit TileSheet(const Tileset& tileset);

    /// Why there are no tiles; empty when all is well.
    const QString& problem() const { return problem_; }
    /// Premultiplied ARGB.
    const QImage& image() const { return image_; }
    int columns() const { return columns_; }
    int tileCount() const { return columns_ * rows_; }
    QRect tileRect(int index) const;

private:
    QImage image_;
    QString problem_;
    QSize tileSize_;
    int margin_;
    int spacing_;
    int columns_ = 0;
    int rows_ = 0;
};

} // namespace navkiln
