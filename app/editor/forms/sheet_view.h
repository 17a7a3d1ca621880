#pragma once

#include "core/formats/images/tile_sheet.h"
#include "core/level/fences.h"

#include <QAbstractScrollArea>

#include <optional>

namespace navkiln {

/// A tileset's image with its cut drawn on it, from which a block of tiles can be picked.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Mark {
        QColor color;
        QString terrain;
    };

    SheetView();

    /// Reads the image only if it, or the cut, differs from the one on show.
    void showTileset(const Tileset& tileset);
    /// Shows some words and no sheet.
    void showMessage(const QString& message);
    /// The terrains that tiles carry.
    void setMarks(std::map<int, Mark> marks);
    /// The fences that a tile carries, which are drawn on it.
    void setFences(Topology topology, std::function<std::vector<Fence>(int tile)> fencesOf);
    /// Makes clicks and drags, and the digits of the number pad, touch parts of tiles. `paint` draws on each tile.
    void setMarking(std::function<void(QPainter&, QRectF box, int tile)> paint);
    /// Highlights the tiles, and scrolls to them if they are not the ones just picked here.
    void setPicked(const std::vector<int>& tiles);

    /// Null while a message is shown.
    const TileSheet* sheet() const { return sheet_ ? &*sheet_ : nullptr; }
    /// In the viewport's pixels.
    QRectF boxOf(int tile) const;

    void zoomIn() { zoomBy(zoomStep, {}); }
    void zoomOut() { zoomBy(1 / zoomStep, {}); }
    /// Fits the sheet's width from now on, but keeps tiles at least `smallestTile` pixels wide.
    void fitWidth(double smallestTile);

signals:
    /// Row by row. It comes again each time that a drag changes the block.
    void picked(int columns, const std::vector<int>& tiles);
    /// While marking. `part` runs from 0 to 1 across and down the tile.
    void touched(int tile, QPointF part, Qt::MouseButton button, bool isPress);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    static constexpr double zoomStep = 1.25;

    bool hasTiles() const { return sheet_ && sheet_->tileCount() > 0; }
    QRect firstTile() const { return hasTiles() ? sheet_->tileRect(0) : QRect(0, 0, cut_.tileWidth, cut_.tileHeight); }
    QPointF scrolled() const;
    void scrollTo(QPointF position);
    void layOut();
    void zoomBy(double factor, QPointF fixedPixel);
    void reveal(int tile);
    /// The column and row of the nearest tile.
    QPoint squareAt(QPointF pixel) const;
    QPoint clamped(QPoint square) const;
    int tileAt(QPoint square) const { return square.y() * sheet_->columns() + square.x(); }
    void pickTo(QPoint square, bool extend);
    void paintTiles(QPainter& painter) const;
    void touch(QPointF pixel, Qt::MouseButtons buttons, bool isPress);

    Tileset cut_;
    std::optional<TileSheet> sheet_;
    QString message_;
    std::map<int, Mark> marks_;
    Topology topology_ = Topology::Square8;
    std::function<std::vector<Fence>(int)> fencesOf_;
    std::function<void(QPainter&, QRectF, int)> paintMarks_;
    std::vector<int> picked_;
    QPoint anchor_; ///< The corner where the block began.
    QPoint corner_; ///< The opposite one.
    QPointF grabbed_;
    double zoom_ = 1;
    std::optional<double> smallestFittedTile_ = 0; ///< Absent once the designer has zoomed.
};

} // namespace navkiln
