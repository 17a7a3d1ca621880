#include "app/editor/playtest/walk_view.h"

#include "app/render/colors.h"
#include "app/render/painters/legend_painter.h"
#include "app/render/painters/walk_painter.h"
#include "app/render/shapes.h"

#include <QKeyEvent>

namespace navkiln {
namespace {

constexpr double smallestCell = 12; // Pixels. A level that would be smaller is shown in part.

/// None for a key that does not steer. The diagonals are those of the number pad.
Cell headingOf(int key) {
    constexpr std::array<std::pair<int, Cell>, 8> headings{{{Qt::Key_Left, {-1, 0}},
                                                            {Qt::Key_Right, {1, 0}},
                                                            {Qt::Key_Up, {0, -1}},
                                                            {Qt::Key_Down, {0, 1}},
                                                            {Qt::Key_Home, {-1, -1}},
                                                            {Qt::Key_PageUp, {1, -1}},
                                                            {Qt::Key_End, {-1, 1}},
                                                            {Qt::Key_PageDown, {1, 1}}}};
    for (const auto& [own, heading] : headings) {
        if (own == key) {
            return heading;
        }
    }
    return {};
}

bool isUseKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

WalkView::WalkView(OpenLevel& open, WalkPlayer& player) : MapView(open), player_(player) {
    connect(&player, &WalkPlayer::changed, this, &WalkView::showPlayer);
}

void WalkView::showPlayer() {
    update();
    const PlayerWalk* walk = player_.walk();
    if (walk == nullptr) {
        level_ = nullptr;
        showLevel(open().document().snapshot());
        return;
    }
    const std::shared_ptr<const Level>& level = walk->rules().level(walk->place().level);
    if (level != level_ || walk->state().done != done_) {
        level_ = level;
        done_ = walk->state().done;
        showLevel(std::make_shared<const Level>(walk->rules().levelAsLeft(walk->state())));
    }
    if (!place_ || place_->level != walk->place().level) {
        fit();
        setViewport(viewport().zoom < smallestCell ? viewport().zoomedTo(2 * smallestCell, {}, devicePixelRatioF())
                                                   : viewport());
    }
    const QPointF centre = playerSpot(viewport(), *walk).first;
    const bool showsWholeMap = QRectF(rect()).contains(viewport().boxOf(level->grid.bounds()));
    const QRect inner = rect().adjusted(width() / 6, height() / 6, -width() / 6, -height() / 6);
    if (std::exchange(place_, walk->place()) != walk->place() && !showsWholeMap && !inner.contains(centre.toPoint())) {
        centreOn(viewport().toPlane(centre));
    }
}

const QImage& WalkView::withSprites(const QImage& cells, const Viewport& view) {
    const PlayerWalk* walk = player_.walk();
    if (walk == nullptr) {
        return MapView::withSprites(cells, view);
    }
    picture_ = cells.copy();
    const auto [centre, radius] = playerSpot(view, *walk);
    const QSizeF size(2 * radius + 4, 2 * radius + 4);
    renderer_.setPlayer(paintedSprite(size, [reach = radius](QPainter& painter) { drawPlayerFigure(painter, reach); }),
                        centre);
    const QRect area =
        QRectF(centre - QPointF(size.width(), size.height()) / 2, size).toAlignedRect() & picture_.rect();
    if (!area.isEmpty()) {
        renderer_.draw(picture_, area, view, shownLevel(), look(), nullptr);
    }
    return picture_;
}

void WalkView::paintOver(QPainter& painter) {
    const PlayerWalk* walk = player_.walk();
    if (walk == nullptr) {
        entries_.draw(painter, viewport(), shownLevel());
        drawLegend(painter, QPointF(8, height() - 8),
                   {.title = player_.obstacle().isEmpty() ? "" : "The walk cannot begin", .note = player_.obstacle()});
        return;
    }
    drawWalkState(painter, viewport(), *walk);
    if (const std::optional<Cell> target = player_.target()) {
        drawCellSet(painter, viewport(), CellSet(std::span(&*target, 1)), withAlpha(ink::orange, 90), ink::orange);
    }
    // No badge may hide the player, and the ring shows where they are under a roof.
    const auto [centre, radius] = playerSpot(viewport(), *walk);
    const QRectF ring(centre - QPointF(radius + 3, radius + 3), QSizeF(2 * radius + 6, 2 * radius + 6));
    painter.setClipRegion(QRegion(rect()) - QRegion(ring.toRect(), QRegion::Ellipse));
    entries_.setOverSprites(look().style == MapStyle::Art);
    entries_.draw(painter, viewport(), shownLevel());
    painter.setClipping(false);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [color, thickness] : {std::pair(ink::outline, 4), std::pair(ink::orange, 2)}) {
        painter.setPen(QPen(QColor(color), thickness));
        painter.drawEllipse(ring);
    }
}

bool WalkView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = dynamic_cast<QKeyEvent&>(*event).key();
        if (headingOf(key) != Cell() || isUseKey(key) || key == Qt::Key_Backspace) {
            event->accept();
            return true;
        }
    }
    return MapView::event(event);
}

void WalkView::steer(bool stepsNow) {
    Cell sum;
    for (const int key : heldKeys_) {
        sum = sum + headingOf(key);
    }
    player_.head({std::clamp(sum.x, -1, 1), std::clamp(sum.y, -1, 1)}, stepsNow);
}

void WalkView::pressArrow(const QKeyEvent& event) {
    constexpr quint64 longestChord = 60; // Milliseconds.
    if (!heldKeys_.insert(event.key()).second) {
        return;
    }
    const quint64 now = event.timestamp(); // 0 for an event that no keyboard made.
    // X11 repeats a key as a release and a press at one time, which Qt does not always mark as a repeat.
    if (now != 0 && lastRelease_.key == event.key() && lastRelease_.milliseconds == now) {
        steer(false);
        return;
    }
    if (now != 0 && heldKeys_.size() > 1 && now - lastPress_.milliseconds <= longestChord) {
        player_.seek(positionBeforePress_);
    }
    lastPress_ = {event.key(), now};
    positionBeforePress_ = player_.walk() != nullptr ? player_.walk()->position() : 0;
    steer(true);
}

void WalkView::keyPressEvent(QKeyEvent* event) {
    if (headingOf(event->key()) != Cell()) {
        pressArrow(*event);
    } else if (isUseKey(event->key())) {
        player_.use();
    } else if (const PlayerWalk* walk = player_.walk(); event->key() == Qt::Key_Backspace && walk != nullptr) {
        player_.seek(std::max<std::size_t>(walk->position(), 1) - 1);
    } else {
        MapView::keyPressEvent(event);
    }
}

void WalkView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && heldKeys_.erase(event->key()) > 0) {
        lastRelease_ = {event->key(), event->timestamp()};
        steer(false);
    }
    MapView::keyReleaseEvent(event);
}

void WalkView::focusOutEvent(QFocusEvent* event) {
    heldKeys_.clear();
    steer(false);
    MapView::focusOutEvent(event);
}

void WalkView::mousePressEvent(QMouseEvent* event) {
    MapView::mousePressEvent(event);
    if (const Cell cell = viewport().cellAt(event->position());
        event->button() == Qt::LeftButton && !isPanning() && shownLevel().grid.contains(cell)) {
        player_.goTo(cell);
    }
}

} // namespace navkiln
