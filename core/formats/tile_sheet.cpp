#include "core/formats/tile_sheet.h"

#include <QImageReader>

namespace navkiln {
namespace {

QString imageFile(const std::string& image) {
    return image.starts_with(builtinImagePrefix)
               ? ":/tilesets/" + QString::fromStdString(image.substr(builtinImagePrefix.size())) + ".png"
               : QString::fromStdString(image);
}

} // namespace

TileSheet::TileSheet(const Tileset& tileset)
    : tileSize_(tileset.tileWidth, tileset.tileHeight), margin_(tileset.margin), spacing_(tileset.spacing) {
    QImageReader reader(imageFile(tileset.image));
    image_ = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image_.isNull()) {
        problem_ = reader.errorString();
        return;
    }
    columns_ = std::max(0, image_.width() - margin_ + spacing_) / (tileSize_.width() + spacing_);
    rows_ = std::max(0, image_.height() - margin_ + spacing_) / (tileSize_.height() + spacing_);
    if (tileCount() == 0) {
        problem_ = "The image is smaller than one tile";
    }
}

QRect TileSheet::tileRect(int index) const {
    const QPoint corner(margin_ + index % columns_ * (tileSize_.width() + spacing_),
                        margin_ + index / columns_ * (tileSize_.height() + spacing_));
    return {corner, tileSize_};
}

} // namespace navkiln
