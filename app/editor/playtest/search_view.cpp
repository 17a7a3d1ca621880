#include "app/editor/playtest/search_view.h"

#include "app/render/entry_painter.h"
#include "app/render/shapes.h"

namespace navkiln {

SearchView::SearchView(OpenLevel& open, RaceQuery& query, QRgb pathColor)
    : Canvas(open), query_(query), pathColor_(pathColor) {}

void SearchView::showLane(const RaceLane& lane) {
    path_ = lane.path.cells;
    setOverlay(lane.overlay);
}

std::unique_ptr<Drag> SearchView::startDrag(const Pointer& pointer) {
    for (Cell* end : {&query_.goal, &query_.start}) {
        if (QLineF(viewport().centre(*end), pointer.position).length() <= markerRadius(viewport()) + 5) {
            const auto follow = [this, end](const Pointer& to) {
                if (open().level().grid.contains(to.cell)) {
                    *end = to.cell;
                    emit queryDragged();
                }
            };
            return makeDrag(follow, [] {});
        }
    }
    return Canvas::startDrag(pointer);
}

void SearchView::paintAnswers(QPainter& painter) {
    drawWalk(painter, viewport(), path_, pathColor_, std::clamp(viewport().zoom / 5, 3.0, 6.0));
}

void SearchView::paintFront(QPainter& painter) {
    const double radius = markerRadius(viewport()) + 3;
    drawMarkerBadge(painter, viewport().centre(query_.start), radius, MarkerKind::Spawn);
    drawMarkerBadge(painter, viewport().centre(query_.goal), radius, MarkerKind::Goal);
}

} // namespace navkiln
