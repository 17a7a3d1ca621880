#pragma once

#include "app/render/map_renderer.h"
#include "app/render/painters/entry_painter.h"

#include <QWidget>

namespace navkiln {

/// A whole level, with its terrains tinted over its art.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    ImportPreview();

    void showLevel(Level level, bool isTinted = true);
    Viewport viewport() const;

signals:
    void cellClicked(navkiln::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<Level> level_;
    Overlay costs_;
    MapRenderer renderer_;
    EntryPainter entries_;
};

} // namespace navkiln
