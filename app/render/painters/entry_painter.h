#pragma once

#include "app/render/painters/entry_layout.h"
#include "core/level/level.h"

#include <QPainter>

#include <map>
#include <unordered_map>

namespace navkiln {

/// Draws a level's doors, links and markers as layOutEntries() places them, and says how many it left out. It keeps the
/// pictures of badges and labels from one frame to the next.
class EntryPainter {
public:
    void draw(QPainter& painter, const Viewport& view, const Level& level,
              const std::optional<EntryRef>& selected = {});

    /// Says that the map under it shows the sprites of markers, which then need no badge.
    void setOverSprites(bool isOver) { isOverSprites_ = isOver; }

private:
    struct Tag {
        QString text;
        QSizeF size;
        QRgb color = 0;
        QImage image; ///< Null until it is first drawn.
    };

    Tag& tagOf(const QPainter& painter, const std::string& name);
    void drawLabel(QPainter& painter, const EntryLayout::Label& label);
    void drawMarker(QPainter& painter, const Viewport& view, const Level& level, const Marker& marker);
    /// With no kind, the halo of a selected cell.
    void drawBadge(QPainter& painter, QPointF centre, std::optional<MarkerKind> kind);

    bool isOverSprites_ = false;
    QFont font_;
    double pixelRatio_ = 0;
    double radius_ = 0;
    std::unordered_map<std::string, Tag> tags_;
    std::map<std::tuple<std::optional<MarkerKind>, int, int>, QImage> badges_; ///< By kind and half-pixel offsets.
};

void drawMarkerBadge(QPainter& painter, QPointF centre, double radius, MarkerKind kind);

void drawShutDoors(QPainter& painter, const Viewport& view, const Level& level, std::span<const std::string> names);

} // namespace navkiln
