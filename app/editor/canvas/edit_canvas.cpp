#include "app/editor/canvas/edit_canvas.h"

#include "app/editor/document/live_answers.h"
#include "app/render/colors.h"
#include "app/render/painters/finding_painter.h"
#include "app/render/painters/legend_painter.h"
#include "app/render/painters/overlay_painter.h"
#include "app/render/shapes.h"
#include "core/playtest/walk/walk_setups.h"

#include <QKeyEvent>

namespace navkiln {
namespace {

constexpr int legendMargin = 10;
constexpr int revealMilliseconds = 4000;
constexpr double revealZoom = 16;

} // namespace

EditCanvas::EditCanvas(OpenLevel& open) : Canvas(open), explanation_(open) {
    const LiveAnswers& answers = open.answers();
    connect(&answers, &LiveAnswers::overlayChanged, this, [this, &answers] { setOverlay(answers.overlay()); });
    connect(&answers, &LiveAnswers::routesChanged, this, [this] { update(); });
    connect(&open, &OpenLevel::revealRequested, this, &EditCanvas::reveal);
    connect(&explanation_, &FindingExplanation::changed, this, [this] { update(); });
    connect(&open, &OpenLevel::explanationRequested, this, [this](const Finding& finding) {
        bringIntoView(findingBounds(finding));
        setFocus();
    });
    revealTimer_.setSingleShot(true);
    connect(&revealTimer_, &QTimer::timeout, this, [this] {
        revealed_ = {};
        update();
    });
}

std::span<const RouteLine> EditCanvas::shownRoutes() const {
    const std::optional<Finding>& finding = explanation_.finding();
    return finding && !finding->walk.cells.empty() ? std::span<const RouteLine>() : open().answers().routes();
}

void EditCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        explanation_.dismiss();
    } else if (const std::optional<Finding>& finding = explanation_.finding();
               (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && finding && recordedWalk(*finding)) {
        emit open().takeoverRequested(*finding, explanation_.step());
        return;
    }
    Canvas::keyPressEvent(event);
}

void EditCanvas::paintAnswers(QPainter& painter) {
    if (overlay() != nullptr) {
        drawOverlayMarks(painter, viewport(), *overlay());
    }
    drawRouteLines(painter, viewport(), shownRoutes());
}

void EditCanvas::paintFront(QPainter& painter) {
    explanation_.paint(painter, viewport());
    if (!revealed_.empty()) {
        drawCellSet(painter, viewport(), revealed_, withAlpha(ink::yellow, 110), ink::yellow);
        painter.setPen(QPen(QColor(ink::yellow), 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(viewport().boxOf(revealed_.bounds()).adjusted(-12, -12, 12, 12), 10, 10);
    }
    constexpr int leastHeightForRouteLegend = 560; // The Routes panel says the same, and covers nothing.
    const std::array legends{overlay() != nullptr ? overlay()->legend : Legend(),
                             height() >= leastHeightForRouteLegend ? routeLegend(shownRoutes()) : Legend()};
    drawLegends(painter, QPointF(legendMargin, height() - legendMargin),
                std::span(legends).first(open().choices().showLegends ? legends.size() : 0),
                pointer() ? std::optional(pointer()->position) : std::nullopt);
}

void EditCanvas::reveal(const std::vector<Cell>& cells) {
    revealed_ = CellSet(cells).clipped(open().level().grid.bounds());
    bringIntoView(revealed_.bounds());
    revealTimer_.start(revealMilliseconds);
    update();
}

void EditCanvas::bringIntoView(CellRect cells) {
    if (cells.empty()) {
        return;
    }
    open().choose(&Choices::playtesting, false);
    const QRectF box = viewport().boxOf(cells);
    const double room = 0.8 * std::min(width() / box.width(), height() / box.height()) * viewport().zoom;
    if (!QRectF(rect()).contains(box) || viewport().zoom < std::min(room, revealZoom) / 2) {
        const Point middle = viewport().toPlane(box.center());
        setViewport(
            viewport().zoomedTo(std::min(room, std::max(viewport().zoom, revealZoom)), {}, devicePixelRatioF()));
        centreOn(middle);
    }
}

} // namespace navkiln
