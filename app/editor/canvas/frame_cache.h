#pragma once

#include "app/render/map_renderer.h"

#include <QRegion>

namespace navkiln {

/// The cells of a view as last drawn, in device pixels, so that a frame draws only what has changed.
///
/// All of a large view is too much for one frame. So a new zoom first stretches the last picture, and that, like a new
/// overlay, is then made exact a few strips at a time.
class FrameCache {
public:
    void outdateAll() { outdated_ = image_.rect(); }
    void outdate(CellRect cells);
    /// What is there may stay for a few more frames.
    void outdateSoon() { rough_ = image_.rect(); }

    /// `view` is in device pixels.
    const QImage& update(QSize size, double pixelRatio, const Viewport& view, const Level& level, const MapLook& look,
                         const Overlay* overlay);
    bool isExact() const { return rough_.isEmpty(); }

private:
    void scrollBy(QPoint pixels);
    /// Returns the part that the old picture does not reach.
    QRegion stretchTo(const Viewport& view);

    MapRenderer renderer_;
    QImage image_;
    QImage spare_;
    Viewport view_;
    MapLook look_;
    QRegion outdated_;
    QRegion rough_;
};

} // namespace navkiln
