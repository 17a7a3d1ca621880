#include "app/editor/exchange/import_preview.h"

#include "app/render/colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace navkiln {

ImportPreview::ImportPreview() {
    setMinimumSize(360, 280);
    setCursor(Qt::PointingHandCursor);
}

void ImportPreview::showLevel(Level level, bool isTinted) {
    costs_ = Overlay(level.grid);
    if (isTinted && !level.tileLayers.empty()) {
        forEachCell(level.grid,
                    [&](Cell cell, std::size_t offset) { costs_.shades[offset] = level.cells.at(cell) + 1; });
        for (std::size_t index = 0; index < level.terrains.size(); ++index) {
            const double cost = level.terrains[index].cost;
            costs_.palette[index + 1] = cost == 1 ? 0
                                                  : withAlpha(cost == blockedCost ? 0xFFD0202A
                                                              : cost < 1          ? ink::sky
                                                                                  : ink::yellow,
                                                              130);
        }
    }
    level_ = std::move(level);
    update();
}

Viewport ImportPreview::viewport() const {
    return Viewport::fitting(*level_, rect().adjusted(4, 4, -4, -4), devicePixelRatioF());
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!level_) {
        return painter.fillRect(rect(), palette().dark());
    }
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    renderer_.draw(image, image.rect(), viewport().inDevicePixels(devicePixelRatioF()), *level_,
                   {.style = renderer_.fittingStyle(*level_), .background = palette().color(QPalette::Dark).rgb()},
                   &costs_);
    painter.drawImage(rect(), image);
    painter.setRenderHint(QPainter::Antialiasing);
    // A map's scripts and sounds are many, and their names would hide what the rules do.
    Level named = *level_;
    std::erase_if(named.markers, [&](const Marker& marker) {
        if (marker.reach == MarkerReach::None) {
            drawMarkerBadge(painter, viewport().centre(marker.at), 3, marker.kind);
        }
        return marker.reach == MarkerReach::None;
    });
    entries_.draw(painter, viewport(), named);
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (level_ && level_->grid.contains(viewport().cellAt(event->position()))) {
        emit cellClicked(viewport().cellAt(event->position()));
    }
}

} // namespace navkiln
