#include "app/render/sprite.h"

#include "app/render/colors.h"

#include <QtMath>

namespace navkiln {

Sprite::Sprite(const QImage& image)
    : image_(image.convertToFormat(QImage::Format_ARGB32_Premultiplied)), opaque_(true) {
    const auto coverage = [](QRgb pixel) { return qAlpha(pixel) == 255 ? 2 : qAlpha(pixel) > 0 ? 1 : 0; };
    const int width = image_.width();
    for (int y = 0; y < image_.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image_.constScanLine(y));
        for (int left = 0, right = 0; left < width; left = right) {
            const int kind = coverage(row[left]);
            while (right < width && coverage(row[right]) == kind) {
                ++right;
            }
            if (kind > 0) {
                runs_.push_back({y, left, right, kind == 2});
            }
            opaque_ = opaque_ && kind == 2;
        }
    }
}

Sprite::Surface::Surface(QImage& image, QRect area)
    : pixels(reinterpret_cast<QRgb*>(image.bits())), stride(image.bytesPerLine() / 4), clip(area & image.rect()) {}

void Sprite::drawCentred(const Surface& surface, QPointF centre) const {
    if (runs_.empty()) {
        return;
    }
    const int width = image_.width();
    const QPoint corner(qFloor(centre.x() - width / 2.0 + 0.501), qFloor(centre.y() - image_.height() / 2.0 + 0.501));
    const QRect clip = surface.clip.translated(-corner);
    if (!clip.intersects(image_.rect())) {
        return;
    }
    const auto* pixels = reinterpret_cast<const QRgb*>(image_.constBits());
    for (const Run& run : runs_) {
        const int left = std::max(run.left, clip.left());
        const int count = std::min(run.right, clip.right() + 1) - left;
        if (count <= 0 || run.y < clip.top() || run.y > clip.bottom()) {
            continue;
        }
        const QRgb* from = pixels + run.y * width + left;
        QRgb* to = surface.row(corner.y() + run.y) + corner.x() + left;
        if (run.opaque) {
            std::copy_n(from, count, to);
        } else {
            std::transform(from, from + count, to, to, [](QRgb top, QRgb below) { return pixelOver(top, below); });
        }
    }
}

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace navkiln
