#include "core/formats/images/tile_sheet.h"

#include <QImageReader>
#include <QLoggingCategory>
#include <QPainter>

#include <mutex>

namespace navkiln {
namespace {

QString imageFile(const std::string& image) {
    return image.starts_with(builtinImagePrefix)
               ? ":/tilesets/" + QString::fromStdString(image.substr(builtinImagePrefix.size())) + ".png"
               : QString::fromStdString(image);
}

} // namespace

void setUpImageReading() {
    static std::once_flag once;
    std::call_once(once, [] {
        QImageReader::setAllocationLimit(1024);
        QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    });
}

QImage joinedQuarters(const std::array<int, 4>& tiles, QSize size, const std::function<QImage(int)>& imageOf) {
    QImage joined(size, QImage::Format_ARGB32_Premultiplied);
    joined.fill(Qt::transparent);
    QPainter painter(&joined);
    const QPoint middle(size.width() / 2, size.height() / 2);
    const std::array corners{QPoint(middle.x(), 0), middle, QPoint(0, middle.y()), QPoint()};
    for (std::size_t quarter = 0; quarter < tiles.size(); ++quarter) {
        const QPoint corner = corners[quarter];
        const QSize part(corner.x() > 0 ? size.width() - middle.x() : middle.x(),
                         corner.y() > 0 ? size.height() - middle.y() : middle.y());
        painter.drawImage(corner, imageOf(tiles[quarter]), QRect(corner, part));
    }
    painter.end();
    return joined;
}

QSize imageSize(const std::string& image) {
    return QImageReader(imageFile(image)).size();
}

TileSheet::TileSheet(const Tileset& tileset)
    : tileSize_(tileset.tileWidth, tileset.tileHeight), margin_(tileset.margin), spacing_(tileset.spacing) {
    if (tileset.image.empty()) {
        collect(tileset);
        return;
    }
    image_ = read(tileset.image, tileset.transparent);
    if (image_.isNull()) {
        return;
    }
    columns_ = std::max(0, image_.width() - margin_ + spacing_) / (tileSize_.width() + spacing_);
    rows_ = std::max(0, image_.height() - margin_ + spacing_) / (tileSize_.height() + spacing_);
    if (tileCount() == 0) {
        problem_ = "The image is smaller than one tile";
        faultyImage_ = QString::fromStdString(tileset.image);
    }
}

QImage TileSheet::read(const std::string& image, std::optional<std::uint32_t> transparent) {
    QImageReader reader(imageFile(image));
    setUpImageReading();
    reader.setDecideFormatFromContent(true);
    QImage pixels = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (pixels.isNull()) {
        problem_ = reader.errorString();
        faultyImage_ = QString::fromStdString(image);
    } else if (transparent) {
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(pixels.bits()), pixels.sizeInBytes() / 4),
                             *transparent | 0xFF000000U, 0);
    }
    return pixels;
}

void TileSheet::collect(const Tileset& tileset) {
    std::map<std::string, QImage> files;
    for (const auto& [index, part] : tileset.images) {
        if (!files.contains(part.file)) {
            files[part.file] = read(part.file, tileset.transparent);
        }
        const QImage& whole = files[part.file];
        const QRect area(part.corner.x, part.corner.y, part.size.x > 0 ? part.size.x : whole.width(),
                         part.size.y > 0 ? part.size.y : whole.height());
        collection_[index] =
            area.contains(whole.rect()) || !area.intersects(whole.rect()) ? whole : whole.copy(area & whole.rect());
    }
    if (collection_.empty()) {
        problem_ = "It has no image";
        return;
    }
    constexpr int mostShown = 4096;
    const int count = collection_.rbegin()->first + 1;
    tileSize_ = {48, 48};
    margin_ = spacing_ = 0;
    columns_ = std::min(count, count <= 64 ? 4 : 16);
    rows_ = (count + columns_ - 1) / columns_;
    image_ = QImage(columns_ * tileSize_.width(), std::min(rows_, mostShown / columns_) * tileSize_.height(),
                    QImage::Format_ARGB32_Premultiplied);
    image_.fill(Qt::transparent);
    QPainter painter(&image_);
    for (const auto& [index, pixels] : collection_) {
        if (!pixels.isNull() && index < mostShown) {
            painter.drawImage(tileRect(index).topLeft(),
                              pixels.scaled(tileSize_, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        }
    }
}

QImage TileSheet::tile(int index) const {
    if (!collection_.empty()) {
        const auto found = collection_.find(index);
        return found != collection_.end() ? found->second : QImage();
    }
    return index < tileCount() ? image_.copy(tileRect(index)) : QImage();
}

QRect TileSheet::tileRect(int index) const {
    const QPoint corner(margin_ + index % columns_ * (tileSize_.width() + spacing_),
                        margin_ + index / columns_ * (tileSize_.height() + spacing_));
    return {corner, tileSize_};
}

} // namespace navkiln
