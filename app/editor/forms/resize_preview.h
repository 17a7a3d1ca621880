#pragma once

#include "core/level/edits/resize.h"

#include <QWidget>

namespace navkiln {

/// The map inside the bounds that a resize would give it. What would be cut off is dimmed.
class ResizePreview : public QWidget {
public:
    explicit ResizePreview(const Level& level);

    void showResize(const Level& level, const Resize& resize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage map_;
    QRectF old_; ///< In cells of the resized map, as `resized_` is.
    QRectF resized_;
    QColor fill_;
};

} // namespace navkiln
