#include "app/editor/forms/sheet_view.h"

#include "app/editor/style/widgets.h"
#include "app/render/fence_marks.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace navkiln {
namespace {

constexpr double smallestSheetZoom = 1.0 / 32;
constexpr double largestSheetZoom = 8;
constexpr double smallestOutlinedTile = 5;

} // namespace

SheetView::SheetView() {
    setObjectName("sheet");
    setAccessibleName("Tile sheet");
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would change the width that is being fitted.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(16);
    verticalScrollBar()->setSingleStep(16);
}

void SheetView::showTileset(const Tileset& tileset) {
    Tileset cut = tileset.cut();
    if (sheet_ && cut == cut_) {
        return;
    }
    if (cut.image != cut_.image) {
        scrollTo({});
    }
    cut_ = std::move(cut);
    sheet_.emplace(cut_);
    message_ = QString::fromStdString(cut_.image).section('/', -1) + '\n' + sheet_->problem();
    layOut();
}

void SheetView::showMessage(const QString& message) {
    sheet_.reset();
    message_ = message;
    layOut();
}

void SheetView::setMarks(std::map<int, Mark> marks) {
    marks_ = std::move(marks);
    viewport()->update();
}

void SheetView::setFences(Topology topology, std::function<std::vector<Fence>(int)> fencesOf) {
    topology_ = topology;
    fencesOf_ = std::move(fencesOf);
    viewport()->update();
}

void SheetView::setMarking(std::function<void(QPainter&, QRectF, int)> paint) {
    paintMarks_ = std::move(paint);
}

void SheetView::touch(QPointF pixel, Qt::MouseButtons buttons, bool isPress) {
    const int tile = tileAt(squareAt(pixel));
    if (const QRectF box = boxOf(tile); box.contains(pixel)) {
        pickTo(squareAt(pixel), false);
        emit touched(tile, {(pixel.x() - box.left()) / box.width(), (pixel.y() - box.top()) / box.height()},
                     buttons.testFlag(Qt::RightButton) ? Qt::RightButton : Qt::LeftButton, isPress);
    }
}

void SheetView::setPicked(const std::vector<int>& tiles) {
    if (std::exchange(picked_, tiles) != tiles && !tiles.empty() && hasTiles()) {
        const auto placeOf = [this](int tile) { return clamped({tile % sheet_->columns(), tile / sheet_->columns()}); };
        anchor_ = placeOf(tiles.front());
        corner_ = placeOf(tiles.back());
        reveal(tileAt(anchor_));
    }
    viewport()->update();
}

QRectF SheetView::boxOf(int tile) const {
    const QRectF source = sheet_->tileRect(tile);
    return {source.topLeft() * zoom_ - scrolled(), source.size() * zoom_};
}

void SheetView::fitWidth(double smallestTile) {
    smallestFittedTile_ = smallestTile;
    layOut();
}

QPointF SheetView::scrolled() const {
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void SheetView::scrollTo(QPointF position) {
    horizontalScrollBar()->setValue(qRound(position.x()));
    verticalScrollBar()->setValue(qRound(position.y()));
}

void SheetView::layOut() {
    const QSize image = sheet_ ? sheet_->image().size() : QSize();
    if (smallestFittedTile_ && !image.isEmpty()) {
        const double fitted = static_cast<double>(viewport()->width()) / image.width();
        zoom_ = std::clamp(std::max(fitted, *smallestFittedTile_ / firstTile().width()), smallestSheetZoom, 4.0);
    }
    const QSize hidden = image * zoom_ - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, hidden.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, hidden.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void SheetView::zoomBy(double factor, QPointF fixedPixel) {
    const QPointF onImage = (fixedPixel + scrolled()) / zoom_;
    zoom_ = std::clamp(zoom_ * factor, smallestSheetZoom, largestSheetZoom);
    smallestFittedTile_.reset();
    layOut();
    scrollTo(onImage * zoom_ - fixedPixel);
}

void SheetView::reveal(int tile) {
    const QRectF box = boxOf(tile);
    const auto nudge = [](double start, double end, int room) { return std::min(start, std::max(0.0, end - room)); };
    scrollTo(scrolled() + QPointF(nudge(box.left(), box.right(), viewport()->width()),
                                  nudge(box.top(), box.bottom(), viewport()->height())));
}

QPoint SheetView::squareAt(QPointF pixel) const {
    const QPointF inside = (pixel + scrolled()) / zoom_ - firstTile().topLeft();
    const int spacing = cut_.image.empty() ? 0 : cut_.spacing;
    return clamped({static_cast<int>(inside.x()) / (firstTile().width() + spacing),
                    static_cast<int>(inside.y()) / (firstTile().height() + spacing)});
}

QPoint SheetView::clamped(QPoint square) const {
    // A level cannot name the tiles past its limit.
    const int rows = std::max(1, std::min(sheet_->tileCount(), maxTileIndex + 1) / sheet_->columns());
    return {std::clamp(square.x(), 0, sheet_->columns() - 1), std::clamp(square.y(), 0, rows - 1)};
}

void SheetView::pickTo(QPoint square, bool extend) {
    corner_ = clamped(square);
    anchor_ = extend ? clamped(anchor_) : corner_;
    const QRect block = QRect::span(anchor_, corner_);
    std::vector<int> tiles;
    for (int row = block.top(); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column) {
            tiles.push_back(tileAt({column, row}));
        }
    }
    picked_ = tiles;
    viewport()->update();
    emit picked(block.width(), tiles);
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!sheet_ || sheet_->image().isNull()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    const QRectF whole(-scrolled(), QSizeF(sheet_->image().size()) * zoom_);
    // Neither dark nor light art gets lost on this grey.
    painter.fillRect(whole, QColor(0x7A808A));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom_ < 1.5);
    painter.drawImage(whole, sheet_->image());
    if (hasTiles()) {
        paintTiles(painter);
    }
}

void SheetView::paintTiles(QPainter& painter) const {
    const QRect visible(squareAt({0, 0}), squareAt(viewport()->rect().bottomRight()));
    const bool isOutlined = std::min(firstTile().width(), firstTile().height()) * zoom_ >= smallestOutlinedTile;
    for (int row = visible.top(); isOutlined && row <= visible.bottom(); ++row) {
        for (int column = visible.left(); column <= visible.right(); ++column) {
            const QRectF box = boxOf(tileAt({column, row}));
            painter.setPen(QColor(0, 0, 0, 70));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
            if (paintMarks_) {
                paintMarks_(painter, box, tileAt({column, row}));
            }
            if (fencesOf_) {
                // Shrunk, so that the fences of two tiles do not touch.
                Viewport cell{.topology = topology_, .zoom = 0.6 * std::min(box.width(), box.height())};
                cell.offset = box.center() - cell.centre({});
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                drawFences(painter, cell, fencesOf_(tileAt({column, row})));
                painter.restore();
            }
            if (const auto mark = marks_.find(tileAt({column, row})); mark != marks_.end()) {
                const double side = std::min(box.width() * 0.4, 12.0);
                painter.setPen(Qt::white);
                painter.setBrush(mark->second.color);
                painter.drawPolygon(
                    QPolygonF({box.topRight(), box.topRight() - QPointF(side, 0), box.topRight() + QPointF(0, side)}));
            }
        }
    }
    QRectF block;
    for (const int tile : picked_) {
        block |= tile >= 0 && tile < sheet_->tileCount() ? boxOf(tile) : QRectF();
    }
    if (!block.isEmpty()) {
        // The dark edge keeps it in sight on sand and brick.
        painter.setPen(QPen(Qt::black, 5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(block.adjusted(1, 1, -1, -1));
        painter.setPen(QPen(QColor(0xFF9A3C), 2));
        painter.setBrush(QColor(255, 154, 60, 50));
        painter.drawRect(block.adjusted(1, 1, -1, -1));
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position() + scrolled();
    if (!hasTiles() || event->button() == Qt::MiddleButton) {
        return;
    }
    if (paintMarks_) {
        return touch(event->position(), event->buttons(), true);
    }
    // A right click inside the block is for its menu.
    const QPoint square = squareAt(event->position());
    if (event->button() == Qt::LeftButton || std::ranges::count(picked_, tileAt(square)) == 0) {
        pickTo(square, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        scrollTo(grabbed_ - event->position());
    } else if (paintMarks_ && hasTiles() && event->buttons() != Qt::NoButton) {
        touch(event->position(), event->buttons(), false);
    } else if (event->buttons().testFlag(Qt::LeftButton) && hasTiles() && squareAt(event->position()) != corner_) {
        pickTo(squareAt(event->position()), true);
        reveal(tileAt(corner_));
    }
}

void SheetView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        scrollTo(scrolled() - QPointF(event->angleDelta().x() + event->angleDelta().y(), 0) * 0.4);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const auto along = [event](int back, int on) { return event->key() == back ? -1 : event->key() == on ? 1 : 0; };
    const QPoint step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    if (const int digit = event->key() - Qt::Key_1; paintMarks_ && !picked_.empty() && digit >= 0 && digit < 9) {
        const int row = 2 - digit / 3;
        emit touched(picked_.front(), QPointF(digit % 3 + 0.5, row + 0.5) / 3, Qt::LeftButton, true);
        return;
    }
    if (step.isNull() || !hasTiles()) {
        return QAbstractScrollArea::keyPressEvent(event);
    }
    pickTo(picked_.empty() ? corner_ : corner_ + step, event->modifiers().testFlag(Qt::ShiftModifier));
    reveal(tileAt(corner_));
}

bool SheetView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !hasTiles()) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int tile = tileAt(squareAt(help->pos()));
    const QString carried = marks_.contains(tile) ? ", paints " + marks_.at(tile).terrain : "";
    QToolTip::showText(help->globalPos(), plainTip("Tile " + QString::number(tile) + carried), viewport(),
                       boxOf(tile).toRect());
    return true;
}

} // namespace navkiln
