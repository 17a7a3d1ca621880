#pragma once

#include "app/editor/canvas/frame_cache.h"
#include "app/editor/document/open_level.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace navkiln {

/// A level that can be panned and zoomed, under an overlay.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(OpenLevel& open);

    const Viewport& viewport() const { return view_; }
    void setViewport(const Viewport& view);
    /// Shows what another view of the same size shows.
    void follow(const MapView& other);
    /// Shows the whole map, and keeps doing so as the widget is resized, until the designer pans or zooms.
    void fit();
    /// About the pointer if it is over the map, and about the middle if not.
    void zoomBy(double factor);
    void centreOn(Point point);

    void setOverlay(std::shared_ptr<const Overlay> overlay);

signals:
    void viewportChanged();

protected:
    OpenLevel& open() const { return open_; }
    const Level& shownLevel() const { return otherLevel_ ? *otherLevel_ : open_.level(); }
    /// Shows this in place of the open level. The view stays where it is.
    void showLevel(std::shared_ptr<const Level> level);
    MapLook look() const;
    const Overlay* overlay() const { return overlay_.get(); }
    /// Whether mouse events are panning, and are not for a subclass.
    bool isPanning() const { return panFrom_.has_value(); }
    bool isPanKeyHeld() const { return spaceHeld_; }
    /// For a change to an overlay's shades that was made in place.
    void redrawCells(CellRect cells);

    /// The picture of the cells, or a copy with more drawn straight into its pixels. `view` is in those pixels.
    virtual const QImage& withSprites(const QImage& cells, const Viewport& /*view*/) {
        return cells; // NOLINT(bugprone-return-const-ref-from-parameter): it is the frame cache's own.
    }

    /// Draws what lies over the cells.
    virtual void paintOver(QPainter& painter) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    void onLevelChanged(const Level& before, const LevelChange& change);
    void zoomAbout(double factor, QPointF anchor);
    void panBy(QPointF pixels);
    void showPanCursor();
    void animate();
    void announceView();

    OpenLevel& open_;
    std::shared_ptr<const Level> otherLevel_;
    Viewport view_;
    /// The zoom that was asked for, before rounding, so that small wheel steps add up.
    double wantedZoom_ = 0;
    bool keepFitted_ = true;
    bool spaceHeld_ = false;
    std::optional<QPointF> panFrom_;

    std::shared_ptr<const Overlay> overlay_;
    FrameCache frame_;
    QTimer animationTimer_;
    QElapsedTimer animationClock_;
    std::int64_t animationTime_ = 0;
};

} // namespace navkiln
