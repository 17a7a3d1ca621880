#include "app/render/painters/world_painter.h"

#include "app/render/colors.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/formats/mapping/traits.h"
#include "core/world/arrangement.h"

#include <QtMath>

#include <set>

namespace navkiln {
namespace {

constexpr QRgb errorRed = 0xFFFF4D3D;
constexpr QRgb worldBackground = 0xFF1B1E24;

class WorldPainter {
public:
    WorldPainter(QPainter& painter, const WorldViewport& view, const WorldScene& scene, int focus)
        : painter_(painter), view_(view), scene_(scene), world_(scene.world), focus_(focus), area_(painter.window()) {
        for (int level = 0; level < std::ssize(scene.boxes); ++level) {
            if (boxOf(level).intersects(area_.adjusted(-80, -20, 80, 20))) {
                shown_.push_back(level);
            }
        }
        // It is on top, where levels overlap.
        std::ranges::stable_partition(shown_, [&](int level) { return level != focus; });
    }

    void draw() {
        std::ranges::for_each(shown_, [this](int level) { drawLevel(level); });
        painter_.setRenderHint(QPainter::Antialiasing);
        drawPortals();
        std::ranges::for_each(shown_, [this](int level) { drawProblems(level); });
        if (const int start = world_.indexOf(world_.start.level); start >= 0) {
            drawMarkerBadge(painter_, pointOf(start, world_.start), 7, MarkerKind::Spawn);
        }
        drawNames();
    }

private:
    QRectF boxOf(int level) const { return view_.boxOf(scene_.boxes[level]); }

    QPointF pointOf(int level, Cell cell) const {
        const Level& map = *world_.levels[level].level;
        const Viewport own = Viewport::of(map);
        const QRectF whole = own.boxOf(map.grid.bounds());
        const QPointF at =
            own.centre({std::clamp(cell.x, 0, map.grid.width - 1), std::clamp(cell.y, 0, map.grid.height - 1)}) -
            whole.topLeft();
        const QRectF box = boxOf(level);
        return box.topLeft() + QPointF(at.x() * box.width() / whole.width(), at.y() * box.height() / whole.height());
    }

    QPointF pointOf(int level, const Destination& place) const {
        const Marker* marker = place.at ? nullptr : findNamed(world_.levels[level].level->markers, place.marker);
        return place.at            ? pointOf(level, *place.at)
               : marker != nullptr ? pointOf(level, marker->at)
                                   : boxOf(level).center();
    }

    void drawLevel(int level) {
        const QRectF box = boxOf(level);
        const QImage& thumbnail = scene_.thumbnails[level];
        const WorldScene::Problems& problems = scene_.problems[level];
        painter_.setRenderHint(QPainter::SmoothPixmapTransform, thumbnail.width() > box.width());
        thumbnail.isNull() ? painter_.fillRect(box, QColor(0x3A, 0x40, 0x4C)) : painter_.drawImage(box, thumbnail);
        if (problems.isCutOff) {
            painter_.fillRect(box, QColor::fromRgba(withAlpha(worldBackground, 150)));
        }
        const QRgb edge = level == focus_         ? ink::white
                          : problems.errors > 0   ? errorRed
                          : problems.warnings > 0 ? ink::yellow
                                                  : 0xFF59616F;
        painter_.setPen(QPen(QColor(edge), level == focus_ || (problems.errors > 0 && !problems.isCutOff) ? 2 : 1,
                             problems.isCutOff ? Qt::DashLine : Qt::SolidLine));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(box.intersected(area_.adjusted(-4, -4, 4, 4)));
    }

    /// Each with whether it is of the level in focus; those come last.
    std::vector<std::pair<QLineF, bool>> portalArrows() {
        std::vector<std::pair<QLineF, bool>> arrows;
        std::set<std::tuple<int, int, int, int>> drawn; // Portals side by side share one arrow.
        for (int level = 0; level < std::ssize(scene_.boxes); ++level) {
            for (const Portal& portal : world_.levels[level].level->portals) {
                const int to = world_.indexOf(portal.to.level);
                const bool isFocused = focus_ >= 0 && (level == focus_ || to == focus_);
                if (to < 0 || (portal.cells.empty() && !isFocused) ||
                    !boxOf(level).united(boxOf(to)).intersects(area_)) {
                    continue;
                }
                const QLineF line(portal.cells.empty() ? boxOf(level).center()
                                                       : pointOf(level, portal.cells[portal.cells.size() / 2]),
                                  pointOf(to, portal.to));
                const Cell near = boundsOf(portal.cells).topLeft();
                if (line.length() > 4 && drawn.emplace(level, to, near.x / 8, near.y / 8).second) {
                    arrows.emplace_back(line, isFocused);
                }
            }
        }
        std::ranges::stable_sort(arrows, {}, &std::pair<QLineF, bool>::second);
        return arrows;
    }

    void drawPortals() {
        constexpr std::size_t mostBold = 60;
        const std::vector<std::pair<QLineF, bool>> arrows = portalArrows();
        for (const auto& [line, isFocused] : arrows) {
            if (isFocused || arrows.size() <= mostBold) {
                drawArrow(painter_, line, isFocused ? ink::white : 0xFFC4A8FF, 2);
                continue;
            }
            // A long one would hide the levels that it passes over.
            const QColor color = QColor::fromRgba(withAlpha(0xFFC4A8FF, line.length() > 120 * view_.zoom ? 60
                                                                        : view_.zoom < 1                 ? 120
                                                                                                         : 210));
            painter_.setPen(QPen(color, 1));
            painter_.setBrush(color);
            painter_.drawLine(line);
            if (view_.zoom >= 1) {
                painter_.drawPolygon(arrowHead(line, 0.6));
            }
        }
    }

    void drawProblems(int level) {
        painter_.setBrush(Qt::NoBrush);
        for (const Cell spot : scene_.problems[level].spots) {
            const double radius = std::max(6.0, view_.zoom * 1.2);
            for (const QPen& pen : {QPen(QColor(ink::outline), 4.5), QPen(QColor(errorRed), 2.5)}) {
                painter_.setPen(pen);
                painter_.drawEllipse(pointOf(level, spot), radius, radius);
            }
        }
    }

    /// Where they fit. Those of levels with errors come first.
    void drawNames() {
        std::vector<int> levels = shown_;
        const auto rank = [this](int level) {
            return level == focus_ ? 0 : scene_.problems[level].spots.empty() ? 2 : 1;
        };
        std::ranges::stable_sort(levels, {}, rank);
        std::vector<QRectF> taken;
        for (const int level : levels) {
            const QRectF box = boxOf(level);
            const QString name =
                painter_.fontMetrics().elidedText(text(world_.levels[level].name), Qt::ElideMiddle, 220);
            QPointF top(box.center().x(), box.top() + 3);
            top.ry() -= box.height() < 90 ? tagBox(painter_, top, name).height() + 4 : 0;
            const QRectF tag = tagBox(painter_, top, name);
            if ((rank(level) < 2 || tag.width() < box.width() + 6 * view_.zoom) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(tag); })) {
                drawTag(painter_, top, name, scene_.problems[level].errors > 0 ? 0xFFFFA79E : ink::white);
                taken.push_back(tag);
            }
        }
    }

    QPainter& painter_;
    const WorldViewport& view_;
    const WorldScene& scene_;
    const World& world_;
    int focus_;
    QRectF area_;
    std::vector<int> shown_;
};

} // namespace

void WorldScene::markProblems(std::span<const WorldFinding> findings) {
    problems.assign(world.levels.size(), {});
    for (const WorldFinding& found : findings) {
        const Finding& finding = found.finding;
        const int level = found.level >= 0 ? found.level : found.sceneLevel();
        if (level < 0) {
            continue;
        }
        problems[level].errors += finding.severity == Severity::Error ? 1 : 0;
        problems[level].warnings += finding.severity == Severity::Warning ? 1 : 0;
        problems[level].isCutOff |= finding.rule == "level-unreachable";
        const std::vector<Cell>& cells = found.level >= 0 ? finding.cells : finding.scene->cells;
        if (finding.severity == Severity::Error && !cells.empty()) {
            problems[level].spots.push_back(cells.front());
        }
    }
}

CellRect WorldScene::bounds() const {
    CellRect all;
    std::ranges::for_each(boxes, [&](CellRect box) { all = all.united(box); });
    return all;
}

WorldViewport WorldViewport::fitting(CellRect cells, QRectF area) {
    constexpr double largestCell = 24;
    WorldViewport view{{}, std::min({area.width() / cells.width(), area.height() / cells.height(), largestCell})};
    view.offset = area.center() - view.boxOf(cells).center();
    return view;
}

QImage levelThumbnail(MapRenderer& renderer, const Level& level, double cellPixels, bool withFences) {
    constexpr double longestSide = 1024;
    Viewport view = Viewport::of(level);
    const QSizeF cells = view.boxOf(level.grid.bounds()).size();
    view.zoom = std::min(cellPixels, longestSide / std::max(cells.width(), cells.height()));
    view.zoom = view.zoom > 1 ? std::floor(view.zoom) : view.zoom;
    const QRectF box = view.boxOf(level.grid.bounds());
    view.offset = (-box.topLeft()).toPoint();
    QImage image(qCeil(box.width()), qCeil(box.height()), QImage::Format_RGB32);
    // Such a layer is the level designer's aid, and would hide the art.
    Level shown = level;
    for (TileLayer& layer : shown.tileLayers) {
        layer.visible &= level.tileLayers.size() == 1 || !soundsLikeCollision(layer.name);
    }
    renderer.draw(image, image.rect(), view, shown,
                  {.style = renderer.fittingStyle(level), .fences = withFences && view.zoom >= 8}, nullptr);
    return image;
}

void drawWorld(QPainter& painter, const WorldViewport& view, const WorldScene& scene, int focus) {
    painter.save();
    WorldPainter(painter, view, scene, focus).draw();
    painter.restore();
}

WorldPicture worldPicture(MapRenderer& renderer, const World& world, std::span<const WorldFinding> findings,
                          QSize largest) {
    constexpr int margin = 28;
    WorldScene scene{world, arrange(world)};
    scene.markProblems(findings);
    WorldViewport view =
        WorldViewport::fitting(scene.bounds(), QRect({}, largest).adjusted(margin, margin, -margin, -margin));
    const QRectF box = view.boxOf(scene.bounds()).adjusted(-margin, -margin, margin, margin);
    view.offset -= box.topLeft();
    WorldPicture picture{QImage(box.size().toSize(), QImage::Format_RGB32)};
    for (std::size_t level = 0; level < world.levels.size(); ++level) {
        scene.thumbnails.push_back(
            levelThumbnail(renderer, *world.levels[level].level, std::ceil(view.zoom), !world.levels[level].isInPlace));
        picture.boxes.push_back(view.boxOf(scene.boxes[level]));
    }
    picture.image.fill(worldBackground);
    QPainter painter(&picture.image);
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    drawWorld(painter, view, scene);
    painter.end();
    return picture;
}

} // namespace navkiln
