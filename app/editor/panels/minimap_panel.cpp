#include "app/editor/panels/panel_kinds.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace navkiln {
namespace {

/// The whole level, with a frame around what the canvas shows. Drawing costs by its pixels, whatever the map's size.
class Minimap : public QWidget {
public:
    explicit Minimap(OpenLevel& open) : open_(open) {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_OpaquePaintEvent);
        redrawTimer_.setSingleShot(true);
        connect(&redrawTimer_, &QTimer::timeout, this, [this] {
            frame_ = {};
            update();
        });
        connect(&open, &OpenLevel::levelChanged, this, [this] {
            if (!redrawTimer_.isActive()) {
                redrawTimer_.start(redrawMilliseconds);
            }
        });
        connect(&open, &OpenLevel::choicesChanged, this, [this] { update(); });
        connect(&open, &OpenLevel::viewMoved, this, [this](const QRectF& area) {
            shown_ = area;
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double ratio = devicePixelRatioF();
        const Viewport view = viewport();
        const Choices& choices = open_.choices();
        const MapLook look{choices.style, choices.overlay.agent, false, palette().color(QPalette::Base).rgb()};
        if (std::exchange(frameLook_, look) != look || frame_.size() != size() * ratio) {
            frame_ = QImage(size() * ratio, QImage::Format_RGB32);
            frame_.setDevicePixelRatio(ratio);
            renderer_.draw(frame_, frame_.rect(), view.inDevicePixels(ratio), open_.level(), look, nullptr);
        }
        QPainter painter(this);
        painter.drawImage(0, 0, frame_);
        const QRectF map = view.boxOf(open_.level().grid.bounds());
        const QRectF seen = QRectF(view.offset + shown_.topLeft() * view.zoom, shown_.size() * view.zoom) & map;
        if (!seen.isEmpty()) {
            // Dark under light, to show on any ground; and grown, to show when it is smaller than a pixel.
            const QRect box = seen.toRect().adjusted(-1, -1, 0, 0);
            painter.setPen(QPen(QColor(0, 0, 0, 150), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(box);
            painter.setPen(Qt::white);
            painter.drawRect(box);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            emit open_.centreRequested(viewport().toPlane(event->position()));
        }
    }

private:
    /// A stroke redraws it this often, not at each cell.
    static constexpr int redrawMilliseconds = 120;
    static constexpr int margin = 6;

    /// Not Viewport::fitting, whose least zoom is too great for the largest maps.
    Viewport viewport() const {
        const GridShape& grid = open_.level().grid;
        const QRectF box = Viewport::of(open_.level()).boxOf(grid.bounds());
        const QSizeF room = (size() - QSize(2 * margin, 2 * margin)).expandedTo({1, 1});
        const double zoom = std::min(room.width() / box.width(), room.height() / box.height());
        return Viewport::of(open_.level()).placed((QRectF(rect()).center() - box.center() * zoom).toPoint(), zoom);
    }

    OpenLevel& open_;
    MapRenderer renderer_;
    QImage frame_;
    MapLook frameLook_;
    QRectF shown_; ///< At a zoom of 1.
    QTimer redrawTimer_;
};

} // namespace

QWidget* makeMinimapPanel(OpenLevel& open) {
    return new Minimap(open);
}

} // namespace navkiln
