#pragma once

#include "app/editor/document/open_world.h"
#include "app/editor/world/world_thumbnails.h"
#include "app/render/painters/world_painter.h"

#include <QWidget>

namespace navkiln {

/// The map of a world, on which levels are placed and opened.
class WorldView : public QWidget {
    Q_OBJECT

public:
    explicit WorldView(OpenWorld& open);

    /// Shows the whole world, and keeps doing so until the designer pans, zooms or drags.
    void fit();
    void zoomBy(double factor);
    /// Selects it, and brings it into view.
    void reveal(const std::string& level);
    QRectF boxOf(const std::string& level) const { return view_.boxOf(scene_.boxes.at(scene_.world.indexOf(level))); }
    bool isSettled() const { return thumbnails_.isSettled(); }

signals:
    void selected(const std::string& level);
    void openRequested(const std::string& level);
    void menuRequested(const std::string& level, QPoint position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct LevelDrag {
        std::string level;
        QPointF from;
        CellRect box; ///< Before the drag.
        bool hasMoved = false;
    };

    void takeFindings();
    /// Empty where there is none.
    std::string levelAt(QPointF position) const;
    void zoomAbout(double factor, QPointF anchor);
    void dragTo(QPointF position);
    void finishDrag();

    OpenWorld& open_;
    WorldScene scene_;
    std::map<std::string, Cell> corners_; ///< Of the levels that the layout does not place, so that they stay put.
    WorldThumbnails thumbnails_;
    WorldViewport view_;
    bool keepsFitted_ = true;
    std::string selected_;
    std::string hovered_;
    std::optional<LevelDrag> drag_;
    std::optional<QPointF> panFrom_;
};

} // namespace navkiln
