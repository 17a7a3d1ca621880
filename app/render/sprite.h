#pragma once

#include <QImage>
#include <QPainter>

#include <vector>

namespace navkiln {

/// A small image that is drawn tens of thousands of times a frame. QPainter's set-up for each call costs more than
/// such an image's pixels, so a sprite knows its opaque and translucent runs and copies them itself.
class Sprite {
public:
    Sprite() = default;
    explicit Sprite(const QImage& image);

    QSize size() const { return image_.size(); }
    bool isOpaque() const { return opaque_; }

    /// The pixels of a 32-bit image that may be drawn on.
    struct Surface {
        Surface(QImage& image, QRect area);
        QRgb* row(int y) const { return pixels + stride * y; }

        QRgb* pixels;
        qsizetype stride;
        QRect clip;
    };

    void drawCentred(const Surface& surface, QPointF centre) const;

private:
    struct Run {
        int y;
        int left;
        int right;
        bool opaque;
    };

    QImage image_;
    std::vector<Run> runs_;
    bool opaque_ = false;
};

/// A transparent image to paint a sprite on.
QImage blankImage(QSize size);

/// What `paint(painter)` draws around the origin.
template <typename Paint>
Sprite paintedSprite(QSizeF size, Paint paint) {
    QImage image = blankImage(size.toSize());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    paint(painter);
    painter.end();
    return Sprite(image);
}

} // namespace navkiln
