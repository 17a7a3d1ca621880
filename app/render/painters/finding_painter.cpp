#include "app/render/painters/finding_painter.h"

#include "app/render/colors.h"
#include "app/render/fence_marks.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/shapes.h"

#include <QPainter>

namespace navkiln {
namespace {

/// A finding with a walk and no culprits is about that walk, which its cells repeat.
std::span<const Cell> markedCells(const Finding& finding) {
    return !finding.culprits.empty() || !finding.walk.cells.empty() ? finding.culprits : finding.cells;
}

} // namespace

CellRect findingBounds(const Finding& finding) {
    CellRect bounds;
    for (const std::vector<Cell>* cells : {&finding.cells, &finding.culprits, &finding.walk.cells}) {
        for (const Cell cell : *cells) {
            bounds = bounds.united(CellRect::spanning(cell, cell));
        }
    }
    return bounds;
}

void drawFinding(QPainter& painter, const Viewport& view, const Finding& finding, std::optional<std::size_t> step) {
    const std::vector<Cell>& walk = finding.walk.cells;
    const std::span walked = std::span(walk).first(step ? std::min(*step + 1, walk.size()) : walk.size());
    drawWalk(painter, view, walked, ink::white, std::clamp(view.zoom / 7, 2.0, 4.0));
    if (const auto* gap = findFact<std::vector<Cell>>(finding.data, "gap")) {
        drawCellSet(painter, view, CellSet(*gap), withAlpha(ink::sky, 130), ink::sky);
    }

    constexpr std::size_t mostRinged = 12;
    const CellSet marked(markedCells(finding));
    const QRgb color = finding.severity == Severity::Error ? 0xFFFF4D3D : ink::yellow;
    drawCellSet(painter, view, marked, withAlpha(color, 130), color);
    drawSides(painter, view, finding.fences, color);
    if (marked.size() <= mostRinged) {
        // One ring around cells that lie together.
        QPainterPath rings;
        rings.setFillRule(Qt::WindingFill);
        const double radius = std::max(view.zoom * 1.2, 16.0);
        marked.forEach([&](Cell cell) { rings.addEllipse(view.centre(cell), radius, radius); });
        painter.strokePath(rings.simplified(), QPen(QColor::fromRgba(withAlpha(ink::outline, 200)), 5));
        painter.strokePath(rings.simplified(), QPen(QColor(color), 2.5));
    }

    for (std::size_t index = 0; index < finding.walk.events.size(); ++index) {
        if (const Walk::Event& event = finding.walk.events[index]; event.step < walked.size()) {
            const QPointF above(0, markerRadius(view) + painter.fontMetrics().height() + 4);
            drawTag(painter, view.centre(walk[event.step]) - above, QString::number(index + 1), ink::yellow);
        }
    }
    if (step && !walked.empty()) {
        painter.setPen(QPen(QColor(ink::outline), 2));
        painter.setBrush(Qt::white);
        painter.drawEllipse(view.centre(walked.back()), markerRadius(view), markerRadius(view));
    }
}

QImage findingPicture(MapRenderer& renderer, const Level& level, const Finding& finding) {
    const CellRect bounds = findingBounds(finding);
    if (bounds.empty()) {
        return {};
    }
    constexpr QSizeF largest(880, 460);
    constexpr double largestCell = 24;
    const CellRect shown =
        bounds.grown(bounds.width() < 16 && bounds.height() < 8 ? 6 : 3).intersected(level.grid.bounds());
    Viewport view = Viewport::of(level);
    const QSizeF size = view.boxOf(shown).size();
    view = view.zoomedTo(std::min({largest.width() / size.width(), largest.height() / size.height(), largestCell}), {});
    view.offset = -view.boxOf(shown).topLeft().toPoint();

    QImage image(view.boxOf(shown).size().toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    renderer.draw(image, image.rect(), view, level, {renderer.fittingStyle(level)}, nullptr);
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    EntryPainter().draw(painter, view, level, finding.entry);
    drawFinding(painter, view, finding);
    return image;
}

} // namespace navkiln
