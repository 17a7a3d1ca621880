#include "app/editor/playtest/crowd_view.h"

#include "app/editor/style/icons.h"
#include "app/render/colors.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/painters/legend_painter.h"
#include "core/level/edits/handles.h"

#include <cstring>

namespace navkiln {

CrowdView::CrowdView(OpenLevel& open, CrowdPlayer& player) : Canvas(open), player_(player) {
    connect(&player, &CrowdPlayer::frameChanged, this, &CrowdView::showFrame);
}

void CrowdView::setCongestionShown(bool shown) {
    isCongestionShown_ = shown;
    showFrame();
}

void CrowdView::showFrame() {
    const auto congestion = isCongestionShown_ ? player_.frame().congestion : nullptr;
    if (congestion.get() != overlay()) {
        setOverlay(congestion);
    }
    update();
}

std::optional<Drag> CrowdView::startDrag(const Pointer& pointer) {
    if (isPainting_) {
        return Canvas::startDrag(pointer);
    }
    if (const auto door = handleAt(open().level(), pointer.cell, Section::Doors)) {
        player_.setDoor(door->entry.name, std::ranges::count(player_.frame().shutDoors, door->entry.name) == 0);
        return std::nullopt;
    }
    const auto follow = [this](const Pointer& to) {
        if (open().level().grid.contains(to.cell) && player_.frame().goals != std::vector{to.cell}) {
            player_.moveGoal(to.cell);
        }
    };
    follow(pointer);
    return Drag{follow, [] {}};
}

const QImage& CrowdView::withSprites(const QImage& cells, const Viewport& view) {
    if (picture_.size() != cells.size()) {
        picture_ = QImage(cells.size(), cells.format());
    }
    std::memcpy(picture_.bits(), cells.constBits(), cells.sizeInBytes());
    const CrowdFrame& frame = player_.frame();
    units_.draw(picture_, view, frame.units, frame.radius, frame.agentSize);
    picture_.setDevicePixelRatio(cells.devicePixelRatio());
    return picture_;
}

void CrowdView::paintAnswers(QPainter& painter) {
    drawShutDoors(painter, viewport(), open().level(), player_.frame().shutDoors);
}

void CrowdView::paintFront(QPainter& painter) {
    const CrowdFrame& frame = player_.frame();
    const double radius = markerRadius(viewport());
    for (const Door& door : open().level().doors) {
        if (std::ranges::count(frame.shutDoors, door.name) > 0 && !door.cells.empty()) {
            const QPointF middle = viewport().boxOf(CellSet(door.cells).bounds()).center();
            icon("lock", Qt::white)
                .paint(&painter, QRectF(middle - QPointF(radius, radius), middle + QPointF(radius, radius)).toRect());
        }
    }
    for (const Cell goal : frame.goals) {
        drawMarkerBadge(painter, viewport().centre(goal), radius + 3, MarkerKind::Goal);
    }
    if (!frame.obstacle.isEmpty()) {
        drawLegend(painter, QPointF(8, height() - 8), {.title = "No crowd yet", .note = frame.obstacle});
    }
}

} // namespace navkiln
