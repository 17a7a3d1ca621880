#include "app/editor/world/world_view.h"

#include "core/formats/world/world_edits.h"
#include "core/world/arrangement.h"

#include <QApplication>
#include <QWheelEvent>

namespace navkiln {

WorldView::WorldView(OpenWorld& open) : open_(open) {
    setObjectName("world-view");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    connect(&open, &OpenWorld::findingsChanged, this, &WorldView::takeFindings);
    connect(&thumbnails_, &WorldThumbnails::changed, this, qOverload<>(&QWidget::update));
}

void WorldView::takeFindings() {
    if (!isVisible() || (drag_ && drag_->hasMoved)) {
        return;
    }
    const auto& checked = open_.checked();
    scene_.world = checked ? checked->world : open_.world();
    scene_.boxes = arrange(scene_.world, corners_);
    for (std::size_t level = 0; level < scene_.boxes.size(); ++level) {
        if (const WorldLevel& member = scene_.world.levels[level]; !member.position || member.position->plane != 0) {
            corners_[member.name] = scene_.boxes[level].topLeft();
        }
    }
    scene_.markProblems(checked ? std::span(checked->findings) : std::span<const WorldFinding>());
    thumbnails_.follow(scene_.world);
    update();
}

void WorldView::fit() {
    keepsFitted_ = true;
    update();
}

void WorldView::zoomBy(double factor) {
    zoomAbout(factor, underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
}

void WorldView::zoomAbout(double factor, QPointF anchor) {
    const double zoom = std::clamp(view_.zoom * factor, std::min(view_.zoom, 0.02), 48.0);
    view_ = {anchor + (view_.offset - anchor) * (zoom / view_.zoom), zoom};
    keepsFitted_ = false;
    update();
}

void WorldView::reveal(const std::string& level) {
    selected_ = level;
    if (scene_.world.indexOf(level) >= 0 && !QRectF(rect()).contains(boxOf(level).center())) {
        view_.offset += rect().center() - boxOf(level).center();
        keepsFitted_ = false;
    }
    update();
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    if (keepsFitted_) {
        view_ = WorldViewport::fitting(scene_.bounds(), rect().adjusted(24, 28, -24, -24));
    }
    scene_.thumbnails.clear();
    for (const WorldLevel& member : scene_.world.levels) {
        scene_.thumbnails.push_back(thumbnails_.of(member.name, boxOf(member.name).width() * devicePixelRatioF()));
    }
    QPainter painter(this);
    painter.fillRect(rect(), QColor(MapLook().background));
    drawWorld(painter, view_, scene_, scene_.world.indexOf(hovered_.empty() ? selected_ : hovered_));
}

void WorldView::showEvent(QShowEvent* /*event*/) {
    takeFindings();
}

std::string WorldView::levelAt(QPointF position) const {
    if (scene_.world.indexOf(selected_) >= 0 && boxOf(selected_).contains(position)) {
        return selected_;
    }
    for (std::size_t level = scene_.boxes.size(); level-- > 0;) {
        if (view_.boxOf(scene_.boxes[level]).contains(position)) {
            return scene_.world.levels[level].name;
        }
    }
    return {};
}

void WorldView::wheelEvent(QWheelEvent* event) {
    if (!drag_) {
        zoomAbout(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    }
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    const std::string level = levelAt(event->position());
    if (drag_) {
        return;
    }
    if (level.empty() || event->button() == Qt::MiddleButton) {
        panFrom_ = event->position();
        return;
    }
    selected_ = level;
    emit selected(level);
    if (event->button() == Qt::RightButton) {
        emit menuRequested(level, event->globalPosition().toPoint());
    } else {
        drag_ = {level, event->position(), scene_.boxes[scene_.world.indexOf(level)]};
    }
    update();
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        view_.offset += event->position() - *std::exchange(panFrom_, event->position());
        keepsFitted_ = false;
    } else if (drag_) {
        dragTo(event->position());
    } else if (const std::string level = levelAt(event->position()); std::exchange(hovered_, level) == level) {
        return;
    }
    update();
}

void WorldView::dragTo(QPointF position) {
    constexpr double snapPixels = 8;
    const int level = scene_.world.indexOf(drag_->level);
    drag_->hasMoved |= (position - drag_->from).manhattanLength() >= QApplication::startDragDistance();
    if (drag_->hasMoved && level >= 0) {
        keepsFitted_ = false;
        const QPoint cells = ((position - drag_->from) / view_.zoom).toPoint();
        scene_.boxes[level] = snapped(scene_.boxes, level, drag_->box.movedBy({cells.x(), cells.y()}),
                                      static_cast<int>(snapPixels / view_.zoom));
    }
}

void WorldView::finishDrag() {
    const LevelDrag drag = *std::exchange(drag_, std::nullopt);
    const int level = scene_.world.indexOf(drag.level);
    if (level < 0 || scene_.boxes[level] == drag.box) {
        return takeFindings();
    }
    open_.edit("Place level", [&](std::string text) {
        // A level that it is laid against must be in the layout too, or the two would only seem to touch.
        for (int other = 0; other < std::ssize(scene_.boxes); ++other) {
            const CellRect box = scene_.boxes[other];
            const bool touches =
                box.intersected(scene_.boxes[level]).empty() && !box.grown(1).intersected(scene_.boxes[level]).empty();
            if (other == level || (touches && !scene_.world.levels[other].position)) {
                text = withLayout(text, scene_.world.levels[other].name, box.topLeft());
            }
        }
        return text;
    });
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    panFrom_.reset();
    if (drag_ && event->button() == Qt::LeftButton) {
        finishDrag();
    }
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::string level = levelAt(event->position()); !level.empty() && event->button() == Qt::LeftButton) {
        emit openRequested(level);
    }
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_) {
        drag_.reset();
        takeFindings();
    } else if (event->key() == Qt::Key_Return && !selected_.empty()) {
        emit openRequested(selected_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace navkiln
