#include "app/render/painters/entry_painter.h"

#include "app/render/colors.h"
#include "app/render/painters/object_painter.h"
#include "app/render/shapes.h"
#include "app/render/sprite.h"
#include "app/render/text.h"
#include "core/level/objects.h"

#include <QPainterPath>
#include <QtMath>

namespace navkiln {
namespace {

constexpr std::size_t mostKeptTags = 2000;
constexpr std::size_t mostOutlinedLinks = 32;
constexpr int widestName = 160;

/// Within a circle of radius 1, so that kinds differ in shape as well as in colour.
QPainterPath markerSymbol(MarkerKind kind) {
    QPainterPath symbol;
    symbol.setFillRule(Qt::WindingFill);
    switch (kind) {
    case MarkerKind::Point:
        symbol.addEllipse(QPointF(), 0.34, 0.34);
        break;
    case MarkerKind::Spawn:
        symbol.addPolygon(QPolygonF({{-0.32, -0.52}, {0.58, 0}, {-0.32, 0.52}}));
        break;
    case MarkerKind::Goal:
        symbol.addPolygon(QPolygonF({{-0.42, -0.58}, {0.62, -0.22}, {-0.2, 0.12}, {-0.2, 0.62}, {-0.42, 0.62}}));
        break;
    case MarkerKind::Key:
        symbol.addEllipse(QPointF(-0.34, 0), 0.32, 0.32);
        symbol.addPolygon(
            QPolygonF({{-0.1, -0.11}, {0.68, -0.11}, {0.68, 0.36}, {0.42, 0.36}, {0.42, 0.11}, {-0.1, 0.11}}));
        break;
    }
    return symbol;
}

/// Tells what needs a key from what does not, where cells are large enough to show it.
void drawKeyhole(QPainter& painter, const Viewport& view, const std::vector<Cell>& cells) {
    constexpr double smallestCell = 12;
    if (view.zoom < smallestCell) {
        return;
    }
    QPainterPath hole;
    hole.setFillRule(Qt::WindingFill);
    hole.addEllipse(QPointF(0, -0.1), 0.14, 0.14);
    hole.addPolygon(QPolygonF({{0, -0.15}, {0.13, 0.25}, {-0.13, 0.25}}));
    const QPointF centre = view.centre(cells[(cells.size() - 1) / 2]);
    painter.fillPath(QTransform(view.zoom, 0, 0, view.zoom, centre.x(), centre.y()).map(hole), QColor(ink::outline));
}

/// The shafts and ends of links, gathered so that each pen is set once. Qt has a fast path for lines with square caps.
class LinkShapes {
public:
    LinkShapes(const Viewport& view, QRectF area)
        : view_(view), area_(area.adjusted(-20, -20, 20, 20)), width_(std::clamp(view.zoom / 8, 2.0, 4.0)) {}

    void add(const Link& link) {
        const QLineF line(view_.centre(link.from), view_.centre(link.to));
        if (link.twoWay) {
            addArrow({line.center(), line.p1()});
            addArrow({line.center(), line.p2()});
        } else {
            addArrow(line);
            if (area_.contains(line.p1())) {
                starts_ << line.p1();
            }
        }
    }

    void draw(QPainter& painter, bool isOutlined) const {
        painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::outline, 120)), width_ + 2));
        painter.drawLines(shafts_);
        painter.setPen(QPen(QColor(ink::pink), width_, Qt::DashLine));
        for (const QLineF& shaft : shafts_) {
            painter.drawLine(shaft); // One by one, or the dashes of each would go on from the last.
        }
        painter.setPen(isOutlined ? QPen(QColor(ink::outline), 1) : QPen(Qt::NoPen));
        painter.setBrush(QColor(ink::pink));
        for (const QPolygonF& head : heads_) {
            painter.drawPolygon(head);
        }
        for (const QPointF start : starts_) {
            painter.drawEllipse(start, width_ * 1.6, width_ * 1.6);
        }
    }

private:
    void addArrow(QLineF line) {
        if (line.length() < 1) {
            return;
        }
        const QPolygonF head = arrowHead(line, width_);
        if (area_.contains(line.p2())) {
            heads_ << head;
        }
        const QLineF shaft(line.p1(), (head[1] + head[2]) / 2);
        if (const auto part = partWithin(shaft, area_)) {
            // Cut after a whole number of dashes, so that they stay put in a pan.
            const double period = 6 * width_ / shaft.length();
            shafts_ << QLineF(shaft.pointAt(std::floor(part->first / period) * period), shaft.pointAt(part->second));
        }
    }

    const Viewport& view_;
    QRectF area_;
    double width_;
    QList<QLineF> shafts_;
    QList<QPolygonF> heads_;
    QList<QPointF> starts_;
};

void drawHiddenCounts(QPainter& painter, const EntryLayout& layout) {
    QStringList counts;
    for (const auto& [count, noun] : {std::pair(layout.hiddenMarkers, "marker"), std::pair(layout.hiddenAreas, "area"),
                                      std::pair(layout.hiddenLinks, "link"), std::pair(layout.hiddenNames, "name")}) {
        if (count > 0) {
            counts << countText(count, noun);
        }
    }
    if (!counts.isEmpty()) {
        const QString note = "Hidden at this zoom: " + counts.join(", ");
        const double half = tagBox(painter, {}, note).width() / 2;
        drawTag(painter, {std::max(half, painter.window().width() - half - 6), 6}, note, ink::yellow);
    }
}

/// What `paint` draws from the origin, at the resolution of `model`.
template <typename Paint>
QImage imageFor(const QPainter& model, QSizeF size, const Paint& paint) {
    const double ratio = model.device()->devicePixelRatioF();
    QImage image = blankImage({qCeil(size.width() * ratio), qCeil(size.height() * ratio)});
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont(model.font(), model.device()));
    paint(painter);
    painter.end();
    return image;
}

} // namespace

void drawMarkerBadge(QPainter& painter, QPointF centre, double radius, MarkerKind kind) {
    painter.setPen(QPen(QColor(ink::outline), 1.5));
    painter.setBrush(QColor(markerColor(kind)));
    painter.drawEllipse(centre, radius, radius);
    const QTransform toBadge = QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius);
    painter.fillPath(toBadge.map(markerSymbol(kind)), QColor(kind == MarkerKind::Goal ? ink::white : ink::outline));
}

void EntryPainter::draw(QPainter& painter, const Viewport& view, const Level& level,
                        const std::optional<EntryRef>& selected) {
    const double ratio = painter.device()->devicePixelRatioF();
    if (ratio != pixelRatio_ || painter.font() != font_ || tags_.size() > mostKeptTags) {
        tags_.clear();
    }
    if (ratio != pixelRatio_ || markerRadius(view) != radius_) {
        badges_.clear();
    }
    pixelRatio_ = ratio;
    font_ = painter.font();
    radius_ = markerRadius(view);

    const QRectF area = painter.window();
    const EntryLayout layout =
        layOutEntries(view, area, level, selected, [&](const std::string& name) { return tagOf(painter, name).size; });
    for (const int index : layout.areas) {
        const Marker& marker = level.markers[index];
        const ObjectClass* own = classOf(level, marker);
        const QRgb color = own != nullptr ? classColor(*own) : markerColor(marker.kind);
        const bool isFaint =
            marker.reach == MarkerReach::None || (isOverSprites_ && spriteOf(level, marker) != nullptr);
        const CellRect shown = marker.box().intersected(level.grid.bounds()).intersected(view.cellsIn(area).grown(2));
        // Dotted, or it would pass for a fence.
        drawCellSet(painter, view, CellSet(shown), withAlpha(color, isFaint ? 36 : 84), color, Qt::DotLine);
    }
    for (const QPointF centre : layout.halos) {
        drawBadge(painter, centre, std::nullopt);
    }
    for (const int index : layout.doors) {
        drawCellSet(painter, view, CellSet(level.doors[index].cells), withAlpha(ink::orange, 120), ink::orange);
        if (!level.doors[index].key.empty()) {
            drawKeyhole(painter, view, level.doors[index].cells);
        }
    }
    for (const int index : layout.portals) {
        drawCellSet(painter, view, CellSet(level.portals[index].cells), withAlpha(ink::violet, 140), ink::white);
        if (!level.portals[index].key.empty()) {
            drawKeyhole(painter, view, level.portals[index].cells);
        }
    }
    LinkShapes links(view, area);
    for (const int index : layout.links) {
        links.add(level.links[index]);
    }
    links.draw(painter, layout.links.size() <= mostOutlinedLinks);
    drawReferences(painter, view, level, layout.markers);
    for (auto index = layout.markers.rbegin(); index != layout.markers.rend(); ++index) {
        drawMarker(painter, view, level, level.markers[*index]);
    }
    for (const EntryLayout::Label& label : layout.labels) {
        drawLabel(painter, label);
    }
    drawHiddenCounts(painter, layout);
}

void EntryPainter::drawMarker(QPainter& painter, const Viewport& view, const Level& level, const Marker& marker) {
    constexpr double smallestToldSprite = 10;
    const QPointF centre = markerCentre(view, marker);
    const ObjectClass* own = classOf(level, marker);
    const bool showsSprite = isOverSprites_ && view.zoom >= smallestToldSprite && spriteOf(level, marker) != nullptr;
    if (!showsSprite && own == nullptr) {
        return drawBadge(painter, centre, marker.kind);
    }
    if (!showsSprite) {
        drawClassBadge(painter, centre, radius_, *own);
    }
    if (marker.kind != MarkerKind::Point) {
        drawMarkerBadge(painter, centre + QPointF(radius_, -radius_) * 0.8, std::max(5.0, radius_ * 0.5), marker.kind);
    }
}

EntryPainter::Tag& EntryPainter::tagOf(const QPainter& painter, const std::string& name) {
    const auto [found, isNew] = tags_.try_emplace(name);
    Tag& tag = found->second;
    if (isNew) {
        tag.text = painter.fontMetrics().elidedText(text(name), Qt::ElideRight, widestName);
        tag.size = tagBox(painter, {}, tag.text).size();
    }
    return tag;
}

void EntryPainter::drawLabel(QPainter& painter, const EntryLayout::Label& label) {
    Tag& tag = tagOf(painter, label.name);
    if (std::exchange(tag.color, label.color) != label.color) {
        tag.image = imageFor(painter, tag.size,
                             [&](QPainter& own) { drawTag(own, {tag.size.width() / 2, 0}, tag.text, tag.color); });
    }
    painter.drawImage(label.box.topLeft(), tag.image);
}

void EntryPainter::drawBadge(QPainter& painter, QPointF centre, std::optional<MarkerKind> kind) {
    const QPoint halves = (centre * pixelRatio_ * 2).toPoint();
    const QPoint odd(std::abs(halves.x() % 2), std::abs(halves.y() % 2));
    const int reach = qCeil((radius_ + (kind ? 2 : 7)) * pixelRatio_);
    const QPointF middle = (QPointF(reach, reach) + QPointF(odd) / 2) / pixelRatio_;
    QImage& image = badges_[{kind, odd.x(), odd.y()}];
    if (image.isNull()) {
        image = imageFor(painter, QSizeF(2 * reach, 2 * reach) / pixelRatio_, [&](QPainter& own) {
            if (kind) {
                drawMarkerBadge(own, middle, radius_, *kind);
            } else {
                // Dark round light, so that it shows on any ground.
                own.setPen(QPen(QColor(ink::outline), 5));
                own.drawEllipse(middle, radius_ + 4, radius_ + 4);
                own.setPen(QPen(Qt::white, 2));
                own.setBrush(QColor(255, 255, 255, 30));
                own.drawEllipse(middle, radius_ + 4, radius_ + 4);
            }
        });
    }
    painter.drawImage(QPointF(halves) / (2 * pixelRatio_) - middle, image);
}

void drawShutDoors(QPainter& painter, const Viewport& view, const Level& level, std::span<const std::string> names) {
    for (const std::string& name : names) {
        if (const Door* door = findNamed(level.doors, name)) {
            drawCellSet(painter, view, CellSet(door->cells), ink::outline, ink::orange);
        }
    }
}

} // namespace navkiln
