#include "app/editor/tools/paint_tool.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/level/edits/edge_edits.h"
#include "core/level/edits/edits.h"

namespace navkiln {

std::optional<Drag> PaintTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        return startPicking(pointer.cell);
    }
    return pointer.button == Qt::LeftButton ? startPainting(pointer) : std::nullopt;
}

void PaintTool::cover(Level& level, const CellSet& cells, Cell grip) const {
    if (const Stamp* chosen = stamp()) {
        repeatStamp(level, *chosen, placementAt(grip), cells, choices().stencil());
    } else if (choices().material == Material::Edges) {
        paintEdges(level, choices().stencil().reach(level.grid, cells), choices().layer, choices().edges.tileset,
                   choices().edges.ink, ground());
    } else {
        paintTerrain(level, choices().stencil().reach(level.grid, cells),
                     indexOfNamed(level.terrains, choices().terrain));
    }
}

void PaintTool::previewCover(QPainter& painter, const Viewport& view, const CellSet& cells, Cell grip) {
    drawMirrorLines(painter, view);
    const bool isSmall = cells.size() <= mostLiveCells;
    const CellSet reached =
        isSmall ? choices().stencil().reach(level().grid, cells) : choices().stencil().confine(level().grid, cells);
    if (choices().material == Material::Terrain) {
        const QRgb color = terrainColor(*findNamed(level().terrains, choices().terrain));
        drawCellSet(painter, view, reached, withAlpha(color, 170), ink::white);
    } else if (isSmall) {
        previewChange(painter, view, reached, [&](Level& changed) { cover(changed, cells, grip); });
    } else {
        drawCellSet(painter, view, reached, withAlpha(ink::white, 50), ink::white);
    }
}

QString PaintTool::describe(const QString& verb) const {
    const Material material = choices().material;
    return verb + ' ' +
           (material == Material::Terrain ? text(choices().terrain)
            : material != Material::Stamp ? "tiles"
                                          : "a stamp");
}

int PaintTool::ground() const {
    // It reads every cell, so it is found once for each step of the history.
    if (const int step = open().document().undoStack().index();
        std::exchange(groundStep_, step) != step || ground_ >= std::ssize(level().terrains)) {
        ground_ = groundTerrain(level());
    }
    return ground_;
}

const Stamp* PaintTool::stamp() const {
    if (choices().material == Material::Tiles) {
        const TileBlock& block = choices().tiles;
        tiles_ = tileStamp(level(), block.tileset, block.columns, block.indices, choices().layer);
        if (choices().scattersTiles) {
            // It holds through a preview and its stroke, and then changes.
            tiles_.scatter = open().document().undoStack().index();
        }
        return &tiles_;
    }
    return choices().material == Material::Stamp ? choices().stamp.get() : nullptr;
}

Motion PaintTool::placementAt(Cell grip) const {
    return Motion::taking(level().grid.topology, stamp()->grip(), grip, choices().turn);
}

void PaintTool::previewChange(QPainter& painter, const Viewport& view, const CellSet& cells,
                              const Document::Change& change) {
    Level changed = level();
    try {
        change(changed);
    } catch (const EditRefused&) {
        drawCellSet(painter, view, cells, withAlpha(ink::vermilion, 120), ink::vermilion);
        return;
    }
    const QRect area = view.boxOf(cells.bounds()).intersected(paintedArea(painter)).toAlignedRect();
    if (!cells.empty() && !area.isEmpty()) {
        const double ratio = painter.device()->devicePixelRatioF();
        const QRect pixels = QRectF(QPointF(area.topLeft()) * ratio, QSizeF(area.size()) * ratio).toAlignedRect();
        Viewport local = view.inDevicePixels(ratio);
        local.offset -= pixels.topLeft();
        QImage ghost(pixels.size(), QImage::Format_RGB32);
        renderer_.draw(ghost, ghost.rect(), local, changed, {choices().style, choices().overlay.agent}, nullptr);
        ghost.setDevicePixelRatio(ratio);
        painter.save();
        painter.setClipPath(areaOf(view, cells.clipped(view.cellsIn(area))));
        painter.setOpacity(0.85);
        painter.drawImage(QPointF(pixels.topLeft()) / ratio, ghost);
        painter.restore();
    }
    drawCellSet(painter, view, cells, 0, ink::white);
}

void PaintTool::drawMirrorLines(QPainter& painter, const Viewport& view) const {
    const GridShape& grid = level().grid;
    const Mirror mirror = choices().mirror;
    if (mirror == Mirror::None) {
        return;
    }
    const QRectF map = view.boxOf(grid.bounds());
    const QPointF middle = (view.centre({}) + view.centre(mirrorImages(grid, Mirror::HalfTurn).front()(Cell()))) / 2;
    painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::white, 190)), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (mirror == Mirror::LeftRight || mirror == Mirror::FourWays) {
        painter.drawLine(QLineF(middle.x(), std::max(map.top(), 0.0), middle.x(),
                                std::min(map.bottom(), paintedArea(painter).bottom())));
    }
    if (mirror == Mirror::TopBottom || mirror == Mirror::FourWays) {
        painter.drawLine(QLineF(std::max(map.left(), 0.0), middle.y(),
                                std::min(map.right(), paintedArea(painter).right()), middle.y()));
    }
    if (mirror == Mirror::HalfTurn) {
        painter.drawEllipse(middle, 8, 8);
    }
}

std::optional<Drag> PaintTool::startPicking(Cell from) {
    const auto to = std::make_shared<Cell>(from);
    const auto cells = [this, from, to] {
        return CellSet(CellRect::spanning(from, *to).intersected(level().grid.bounds()));
    };
    return Drag{[to](const Pointer& pointer) { *to = pointer.cell; },
                [this, from, to, cells] {
                    if (cells().empty()) {
                        return;
                    }
                    if (*to == from) {
                        pick(from);
                    } else {
                        open().choose([&](Choices& chosen) { chosen.holdStamp(takeStamp(level(), cells())); });
                    }
                },
                [cells](QPainter& painter, const Viewport& view) {
                    drawCellSet(painter, view, cells(), withAlpha(ink::sky, 70), ink::white);
                }};
}

void PaintTool::pick(Cell cell) {
    open().choose([&](Choices& chosen) {
        chosen.holdTerrain(level().terrainAt(cell).name);
        for (const TileLayer& layer : level().tileLayers) {
            if (const Tile tile = layer.tiles.at(cell);
                !tile.empty() && layer.visible && chosen.style == MapStyle::Art) {
                chosen.holdTiles({level().tilesets[tile.tileset()].name, 1, {tile.index()}});
                chosen.layer = layer.name;
                chosen.turn = Symmetry::of(level().grid.topology, tile);
            }
        }
    });
}

} // namespace navkiln
