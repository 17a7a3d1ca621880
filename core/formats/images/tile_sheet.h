#pragma once

#include "core/level/tiles.h"

#include <QImage>

#include <functional>

namespace navkiln {

/// Lets Qt read images of up to 1 GiB, which is 16,384 pixels a side, and stops its warnings about colour profiles.
void setUpImageReading();
/// Without decoding it; invalid if it cannot be read.
QSize imageSize(const std::string& image);

/// One picture of the NE, SE, SW and NW quarters of four tiles, whose pictures of that size `imageOf` gives.
QImage joinedQuarters(const std::array<int, 4>& tiles, QSize size, const std::function<QImage(int)>& imageOf);

/// A tileset's image, cut into tiles, or its collection of images.
class TileSheet {
public:
    /// Reads the images. A tile whose image cannot be read is null, and there is a problem().
    explicit TileSheet(const Tileset& tileset);

    /// Why tiles are missing, and the file at fault; empty when all is well.
    const QString& problem() const { return problem_; }
    const QString& faultyImage() const { return faultyImage_; }

    int tileCount() const { return columns_ * rows_; }
    /// Premultiplied ARGB, at its own size.
    QImage tile(int index) const;

    /// All the tiles in rows, to pick from. Those of a collection are made small.
    const QImage& image() const { return image_; }
    int columns() const { return columns_; }
    QRect tileRect(int index) const;

private:
    QImage read(const std::string& image, std::optional<std::uint32_t> transparent);
    void collect(const Tileset& tileset);

    QImage image_;
    std::map<int, QImage> collection_;
    QString problem_;
    QString faultyImage_;
    QSize tileSize_;
    int margin_;
    int spacing_;
    int columns_ = 0;
    int rows_ = 0;
};

} // namespace navkiln
