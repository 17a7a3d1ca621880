#include "app/render/painters/object_painter.h"

#include "app/render/colors.h"
#include "app/render/painters/entry_layout.h"
#include "app/render/shapes.h"
#include "app/render/sprite_painter.h"
#include "core/level/objects.h"

#include <QPainterPath>

#include <numbers>
#include <numeric>

namespace navkiln {
namespace {

/// Within a circle of radius 1.
QPainterPath classSymbol(ClassIcon icon) {
    QPainterPath symbol;
    symbol.setFillRule(Qt::WindingFill);
    // Corners that lie in turn at two distances from the middle.
    const auto addStar = [&](int corners, double outer, double inner) {
        QPolygonF outline;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            outline << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? outer : inner);
        }
        symbol.addPolygon(outline);
    };
    switch (icon) {
    case ClassIcon::Dot:
        symbol.addEllipse(QPointF(), 0.36, 0.36);
        break;
    case ClassIcon::Box:
        symbol.addRect(-0.48, -0.38, 0.96, 0.76);
        break;
    case ClassIcon::Diamond:
        addStar(4, 0.66, 0.5);
        break;
    case ClassIcon::Triangle:
        addStar(3, 0.64, 0.64);
        break;
    case ClassIcon::Star:
        addStar(10, 0.72, 0.3);
        break;
    case ClassIcon::Cross:
        symbol.addRect(-0.58, -0.17, 1.16, 0.34);
        symbol.addRect(-0.17, -0.58, 0.34, 1.16);
        break;
    case ClassIcon::Heart:
        symbol.moveTo(0, 0.6);
        symbol.cubicTo(-1.1, -0.15, -0.35, -0.85, 0, -0.25);
        symbol.cubicTo(0.35, -0.85, 1.1, -0.15, 0, 0.6);
        break;
    case ClassIcon::Person:
        symbol.addEllipse(QPointF(0, -0.34), 0.27, 0.27);
        symbol.addRoundedRect(-0.42, 0, 0.84, 0.56, 0.22, 0.22);
        break;
    }
    return symbol;
}

struct Reference {
    const Marker* from;
    FieldType type;
    Property to;
};

std::vector<Reference> referencesOf(const Level& level, std::span<const int> markers) {
    constexpr std::size_t mostArrows = 300;
    std::vector<Reference> references;
    for (const int index : markers) {
        const Marker& marker = level.markers[index];
        const ObjectClass* own = references.size() < mostArrows ? classOf(level, marker) : nullptr;
        for (const ClassField& field : own != nullptr ? std::span(own->fields) : std::span<const ClassField>()) {
            const Property value = pointsSomewhere(field.type) ? fieldValue(marker, field) : Property();
            std::ranges::for_each(fieldItems(field, value),
                                  [&](const Property& item) { references.push_back({&marker, field.type, item}); });
        }
    }
    return references;
}

} // namespace

QRgb classColor(const ObjectClass& objectClass) {
    const auto sum = [](std::size_t soFar, char letter) { return soFar * 31 + static_cast<unsigned char>(letter); };
    return withAlpha(
        objectClass.color.value_or(
            seriesColor(std::accumulate(objectClass.name.begin(), objectClass.name.end(), std::size_t{0}, sum) % 1000)),
        255);
}

void drawClassBadge(QPainter& painter, QPointF centre, double radius, const ObjectClass& objectClass) {
    const QColor color(classColor(objectClass));
    painter.setPen(QPen(QColor(ink::outline), 1.5));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)), radius / 2,
                            radius / 2);
    const QTransform toBadge = QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius);
    painter.fillPath(toBadge.map(classSymbol(objectClass.icon)),
                     QColor(qGray(color.rgb()) > 130 ? ink::outline : ink::white));
}

QImage classSwatch(const Level& level, const TileArt& art, const ObjectClass& objectClass, int side) {
    QImage swatch = blankImage({side, side});
    QPainter painter(&swatch);
    if (objectClass.sprite) {
        const QImage image = spriteImage(level, art, *objectClass.sprite);
        const QImage fitted = image.scaled(side, side, Qt::KeepAspectRatio,
                                           image.height() > side ? Qt::SmoothTransformation : Qt::FastTransformation);
        painter.drawImage(swatch.rect().center() - fitted.rect().center(), fitted);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        drawClassBadge(painter, QRectF(swatch.rect()).center(), side * 0.44, objectClass);
    }
    painter.end();
    return swatch;
}

void drawReferences(QPainter& painter, const Viewport& view, const Level& level, std::span<const int> markers) {
    const std::vector<Reference> references =
        level.classes.empty() ? std::vector<Reference>() : referencesOf(level, markers);
    std::map<std::string_view, const Marker*> named;
    std::ranges::for_each(references, [&](const Reference& reference) { named[reference.to.text]; });
    for (const Marker& marker : std::span(level.markers).first(named.empty() ? 0 : level.markers.size())) {
        if (const auto found = named.find(marker.name); found != named.end() && isShown(level, marker)) {
            found->second = &marker;
        }
    }
    for (const auto& [from, type, to] : references) {
        const Door* door = type == FieldType::Door ? findNamed(level.doors, to.text) : nullptr;
        const Marker* marker = type == FieldType::Object ? named.at(to.text) : nullptr;
        const std::optional<Cell> cell =
            door != nullptr && !door->cells.empty() ? door->cells.front() : cellOfValue(to);
        if (marker == nullptr && !cell) {
            continue;
        }
        const QLineF line(markerCentre(view, *from),
                          marker != nullptr ? markerCentre(view, *marker) : view.centre(*cell));
        const double gap = markerRadius(view) / std::max(line.length(), 1.0);
        if (gap < 0.45) {
            drawArrow(painter, {line.pointAt(gap), line.pointAt(marker != nullptr ? 1 - gap : 1)},
                      classColor(*classOf(level, *from)), 2);
        }
    }
}

} // namespace navkiln
