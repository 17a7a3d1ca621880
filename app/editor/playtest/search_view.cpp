#include "app/editor/playtest/search_view.h"

#include "app/editor/playtest/player_widgets.h"
#include "app/render/colors.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/painters/legend_painter.h"
#include "app/render/painters/overlay_painter.h"
#include "app/render/painters/search_painter.h"
#include "app/render/shapes.h"
#include "app/render/text.h"

namespace navkiln {
namespace {

constexpr std::uint8_t openShade = 1;
constexpr std::uint8_t firstClosedShade = 2;
constexpr std::size_t closedShades = 64;
constexpr QRgb openColor = 0xFF35E0C8;

QRgb closedColor(double share) {
    return heatColor(0.95 - 0.55 * share);
}

} // namespace

QString shadingKey() {
    return swatches({openColor}) + " next &nbsp; " + swatches({closedColor(0), closedColor(0.5), closedColor(1)}) +
           " seen, early to late";
}

ShadedLane::ShadedLane(const GridShape& grid, RaceLane raced)
    : race(std::move(raced)), overlay(std::make_shared<Overlay>(grid)) {
    overlay->palette[openShade] = withAlpha(openColor, 190);
    for (std::size_t shade = 0; shade < closedShades; ++shade) {
        overlay->palette[firstClosedShade + shade] =
            withAlpha(closedColor(static_cast<double>(shade) / closedShades), 165);
    }
    if (const Preprocessing preprocessing = race.prepared ? race.prepared->preprocessing() : Preprocessing();
        preprocessing.hierarchy != nullptr) {
        sketch(*preprocessing.hierarchy, *overlay);
    } else if (preprocessing.mesh != nullptr) {
        sketch(*preprocessing.mesh, *overlay);
    }
    seek(longestReplay);
}

std::vector<CellRect> ShadedLane::seek(std::size_t step) {
    using State = SearchReplay::State;
    // A frontier is thin, so a box around all of it would redraw far too much.
    constexpr int blocksAcross = 12;
    const GridShape& grid = overlay ? overlay->grid : GridShape();
    std::vector<CellRect> changed(blocksAcross * blocksAcross);
    if (race.replay) {
        race.replay->seek(step, [&](Cell cell, State state, std::size_t order) {
            overlay->shades[grid.offsetOf(cell)] = static_cast<std::uint8_t>(
                state == State::Closed ? firstClosedShade + order * closedShades / race.replay->length()
                : state == State::Open ? openShade
                                       : 0);
            CellRect& box =
                changed[cell.y * blocksAcross / grid.height * blocksAcross + cell.x * blocksAcross / grid.width];
            box = box.united(CellRect::spanning(cell, cell));
        });
    }
    return changed;
}

SearchView::SearchView(OpenLevel& open, LabScene& scene, QRgb pathColor)
    : Canvas(open), scene_(scene), pathColor_(pathColor) {}

void SearchView::showLane(ShadedLane lane, bool isCostlier) {
    lane_ = std::move(lane);
    isCostlier_ = isCostlier;
    setOverlay(lane_.overlay);
}

void SearchView::seek(std::size_t step) {
    for (const CellRect cells : lane_.seek(step)) {
        redrawCells(cells);
    }
}

bool SearchView::isFinished() const {
    return lane().replay && lane().replay->step() == lane().replay->length();
}

QString SearchView::describe(Cell cell) const {
    const auto node = lane().replay ? lane().replay->nodeAt(cell) : std::nullopt;
    return node ? QString("%1 · %2 to here (g) · %3 guessed to go (h)")
                      .arg(node->closed ? "Seen" : "Next", numberText(node->g, 1), numberText(node->h, 1))
                : QString();
}

std::optional<Drag> SearchView::startDrag(const Pointer& pointer) {
    for (Cell* end : {&scene_.goal, &scene_.start}) {
        if (QLineF(viewport().centre(*end), pointer.position).length() <= markerRadius(viewport()) + 5) {
            const auto follow = [this, end](const Pointer& to) {
                if (open().level().grid.contains(to.cell)) {
                    *end = to.cell;
                    emit queryDragged();
                }
            };
            return Drag{follow, [] {}};
        }
    }
    return Canvas::startDrag(pointer);
}

void SearchView::paintWayBack(QPainter& painter, Cell cell, QRgb color) const {
    const std::vector<Point> way = lane().replay->wayBack(cell);
    drawPolyline(painter, viewport(), way, color, 2);
}

void SearchView::paintAnswers(QPainter& painter) {
    if (!lane().replay) {
        return;
    }
    drawOverlayMarks(painter, viewport(), *lane_.overlay);
    drawShutDoors(painter, viewport(), open().level(), scene_.shutDoors);
    const double width = std::clamp(viewport().zoom / 5, 3.0, 6.0);
    if (isFinished()) {
        if (isCostlier_) {
            drawWalk(painter, viewport(), scene_.cheapest, ink::sky, width);
        }
        if (lane().path.points.empty()) {
            drawWalk(painter, viewport(), lane().path.cells, pathColor_, width,
                     scene_.smooth ? lane().waypoints : std::span<const std::uint32_t>());
        } else {
            drawPolyline(painter, viewport(), lane().path.points, pathColor_, width);
        }
    } else if (const auto current = lane().replay->current()) {
        paintWayBack(painter, *current, pathColor_);
        drawCellSet(painter, viewport(), CellSet(std::span(&*current, 1)), withAlpha(ink::white, 90), ink::white);
    }
    if (pointer()) {
        paintWayBack(painter, pointer()->cell, ink::white);
    }
    drawSearchNodes(painter, viewport(), *lane().replay);
}

void SearchView::paintFront(QPainter& painter) {
    const double radius = markerRadius(viewport()) + 3;
    drawMarkerBadge(painter, viewport().centre(scene_.start), radius, MarkerKind::Spawn);
    drawMarkerBadge(painter, viewport().centre(scene_.goal), radius, MarkerKind::Goal);

    if (!lane().refusal.empty()) {
        drawLegend(painter, QPointF(8, height() - 8),
                   {.title = "This search does not fit the level", .note = sentence(lane().refusal)});
    } else if (isCostlier_ && isFinished()) {
        drawTag(painter, QPointF(width() / 2.0, height() - 24), "The cheapest path is in blue", ink::sky);
    }
    if (const QString facts = pointer() ? describe(pointer()->cell) : QString(); !facts.isEmpty()) {
        drawTag(painter, QPointF(width() / 2.0, 6), facts);
    }
}

} // namespace navkiln
