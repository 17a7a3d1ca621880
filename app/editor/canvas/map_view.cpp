#include "app/editor/canvas/map_view.h"

#include "app/editor/tools/tool_kinds.h"
#include "core/level/art/animation.h"

#include <QApplication>
#include <QPainter>
#include <QTimer>
#include <QWheelEvent>

#include <cmath>

namespace navkiln {
namespace {

constexpr int fitMargin = 10;
constexpr int alwaysVisible = 40;
constexpr int arrowKeyPixels = 64;
constexpr int animationMilliseconds = 33;

bool isTyping() {
    const QWidget* focus = QApplication::focusWidget();
    return focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled);
}

} // namespace

MapView::MapView(OpenLevel& open) : open_(open), view_(Viewport::of(open.level())) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    connect(&open, &OpenLevel::levelChanged, this, &MapView::onLevelChanged);
    connect(&open, &OpenLevel::choicesChanged, this, [this] { update(); });
    connect(&open, &OpenLevel::centreRequested, this, [this](Point point) {
        if (isVisible()) {
            centreOn(point);
        }
    });
    connect(this, &MapView::viewportChanged, this, &MapView::announceView);
    connect(&animationTimer_, &QTimer::timeout, this, &MapView::animate);
    open.onChoice(&Choices::playsAnimations, this, [this] {
        animationClock_.start();
        open_.choices().playsAnimations ? animationTimer_.start(animationMilliseconds) : animationTimer_.stop();
        animate();
    });
}

void MapView::setViewport(const Viewport& view) {
    if (view == view_) {
        return;
    }
    view_ = view;
    wantedZoom_ = view.zoom;
    keepFitted_ = false;
    update();
    emit viewportChanged();
}

void MapView::follow(const MapView& other) {
    view_ = other.view_;
    wantedZoom_ = other.wantedZoom_;
    keepFitted_ = other.keepFitted_;
    update();
}

void MapView::fit() {
    const QRect area = rect().adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin);
    view_ = Viewport::fitting(shownLevel(), area, devicePixelRatioF());
    wantedZoom_ = view_.zoom;
    keepFitted_ = true;
    update();
    emit viewportChanged();
}

void MapView::zoomBy(double factor) {
    zoomAbout(factor, underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
}

void MapView::centreOn(Point point) {
    panBy(QRectF(rect()).center() - view_.toScreen(point));
}

void MapView::setOverlay(std::shared_ptr<const Overlay> overlay) {
    overlay_ = std::move(overlay);
    frame_.outdateSoon();
    update();
}

void MapView::showLevel(std::shared_ptr<const Level> level) {
    const Level& before = shownLevel();
    const bool isSameShape = before.grid.bounds() == level->grid.bounds() &&
                             before.grid.topology == level->grid.topology && before.view == level->view;
    otherLevel_ = std::move(level);
    frame_.outdateAll();
    isSameShape ? update() : fit();
}

void MapView::redrawCells(CellRect cells) {
    if (!cells.empty()) {
        frame_.outdate(cells);
    }
    update();
}

MapLook MapView::look() const {
    const Choices& choices = open_.choices();
    const bool hasAgent = findNamed(shownLevel().agents, choices.overlay.agent) != nullptr;
    return {choices.style,         hasAgent ? choices.overlay.agent : std::string(),
            choices.showGrid,      palette().color(QPalette::Dark).rgb(),
            choices.drawsFences(), drawsCollision(choices, open_.level()),
            animationTime_};
}

void MapView::animate() {
    const bool plays = open_.choices().playsAnimations && open_.choices().style == MapStyle::Art;
    const std::int64_t time = plays ? lastFrameChange(shownLevel(), animationClock_.elapsed()) : 0;
    if (std::exchange(animationTime_, time) != time) {
        update();
    }
}

void MapView::onLevelChanged(const Level& before, const LevelChange& change) {
    if (otherLevel_) {
        return;
    }
    const Level& level = open_.level();
    if (before.grid.bounds() != level.grid.bounds() || before.grid.topology != level.grid.topology ||
        before.view != level.view) {
        fit();
    }
    const bool movesSprites =
        change.touches({Section::Markers, Section::Classes, Section::ObjectLayers, Section::Pictures}) &&
        (hasSprites(before) || hasSprites(level));
    if (movesSprites || before.grid != level.grid || change.touches({Section::Terrains, Section::Tilesets}) ||
        before.view != level.view) {
        frame_.outdateAll();
    } else if (change.settings || change.touches({Section::Agents, Section::TileLayers})) {
        frame_.outdateSoon();
    }
    if (const CellRect cells = change.terrain.united(change.tiles); !cells.empty()) {
        frame_.outdate(cells.grown(2 + artOverhang(level))); // A terrain's edges depend on its neighbours.
    }
    update();
}

void MapView::zoomAbout(double factor, QPointF anchor) {
    const double wanted = std::clamp(wantedZoom_ * factor, Viewport::minZoom, Viewport::maxZoom);
    setViewport(view_.zoomedTo(wanted, anchor, devicePixelRatioF()));
    wantedZoom_ = wanted;
}

void MapView::panBy(QPointF pixels) {
    const QRectF map = view_.boxOf(shownLevel().grid.bounds());
    Viewport moved = view_;
    moved.offset += QPointF(std::clamp(pixels.x(), alwaysVisible - map.right(), width() - alwaysVisible - map.left()),
                            std::clamp(pixels.y(), alwaysVisible - map.bottom(), height() - alwaysVisible - map.top()));
    setViewport(moved);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF();
    const QImage& cells =
        frame_.update(size() * ratio, ratio, view_.inDevicePixels(ratio), shownLevel(), look(), overlay_.get());
    if (!frame_.isExact()) {
        QTimer::singleShot(0, this, [this] { update(); });
    }
    QPainter painter(this);
    painter.drawImage(0, 0, withSprites(cells, view_.inDevicePixels(ratio)));
    painter.setRenderHint(QPainter::Antialiasing);
    paintOver(painter);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    if (keepFitted_) {
        fit();
    }
    emit viewportChanged();
}

void MapView::showEvent(QShowEvent* /*event*/) {
    announceView();
}

void MapView::announceView() {
    if (isVisible() && shownLevel().grid == open_.level().grid) {
        emit open_.viewMoved(QRectF(-view_.offset / view_.zoom, QSizeF(size()) / view_.zoom));
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
        return;
    }
    const QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0 ? delta.transposed() : delta);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panFrom_ = event->position();
        showPanCursor();
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        panBy(event->position() - std::exchange(*panFrom_, event->position()));
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        panFrom_.reset();
        showPanCursor();
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Space:
        spaceHeld_ = true;
        return showPanCursor();
    case Qt::Key_Left:
        return panBy({arrowKeyPixels, 0});
    case Qt::Key_Right:
        return panBy({-arrowKeyPixels, 0});
    case Qt::Key_Up:
        return panBy({0, arrowKeyPixels});
    case Qt::Key_Down:
        return panBy({0, -arrowKeyPixels});
    default:
        return QWidget::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        showPanCursor();
    }
    QWidget::keyReleaseEvent(event);
}

void MapView::focusOutEvent(QFocusEvent* event) {
    spaceHeld_ = false;
    showPanCursor();
    QWidget::focusOutEvent(event);
}

void MapView::enterEvent(QEnterEvent* /*event*/) {
    // Space should pan as soon as the pointer is here, and not press the last button that was clicked.
    if (isActiveWindow() && !isTyping()) {
        setFocus();
    }
}

void MapView::showPanCursor() {
    setCursor(panFrom_ ? Qt::ClosedHandCursor : spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

} // namespace navkiln
