#include "app/editor/document/live_answers.h"
#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/shapes.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

/// It works on the selected route. A marker that it has selected is the first stop of a route that is still to be made.
class RouteTool : public EntryTool {
public:
    explicit RouteTool(OpenLevel& open) : EntryTool(open, Section::Markers) {
        open.onChoice(&Choices::tool, &listener_, [this] { clickedStop_.clear(); });
    }

    std::optional<Drag> press(const Pointer& pointer) override {
        const std::optional<Handle> marker = handleUnder(pointer);
        if (pointer.button == Qt::RightButton) {
            dropStopOrFinish(marker);
        }
        if (pointer.button != Qt::LeftButton || !level().grid.contains(pointer.cell)) {
            return std::nullopt;
        }
        if (marker) {
            return dragHandle(*marker, "Move route stop", [this, cell = pointer.cell] {
                addStop(cell, std::nullopt);
                open().document().finishGesture("Add route stop");
            });
        }
        addStop(pointer.cell, legThrough(pointer.cell));
        return dragHandle(*handleUnder(pointer), "Add route stop");
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        const std::optional<EntryRef>& entry = choices().entry;
        const bool continues = entry && (entry->section == Section::Routes || !firstStop().empty());
        if (continues && level().grid.contains(pointer.cell) && !legThrough(pointer.cell)) {
            const QLineF leg(view.centre(entryCells(level(), *entry).back()), view.centre(pointer.cell));
            drawArrow(painter, leg, ink::white, 1.5, Qt::DashLine);
        }
        EntryTool::preview(painter, view, pointer);
    }

protected:
    void previewPlacing(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        drawMarkerBadge(painter, view.centre(pointer.cell), markerRadius(view), MarkerKind::Point);
    }

private:
    std::string selected(Section section) const {
        return choices().entry && choices().entry->section == section ? choices().entry->name : std::string();
    }

    /// A marker that was selected in any other way starts no route.
    std::string firstStop() const { return selected(Section::Markers) == clickedStop_ ? clickedStop_ : std::string(); }

    struct Leg {
        std::string route;
        std::size_t nextStop = 0;
    };

    /// The leg of the selected route, or with nothing selected of any that is shown, which passes over the cell.
    std::optional<Leg> legThrough(Cell cell) const {
        for (const RouteLine& line : open().answers().routes()) {
            const Route* route = findNamed(level().routes, line.name);
            if (route == nullptr || !firstStop().empty() ||
                (!selected(Section::Routes).empty() && selected(Section::Routes) != line.name)) {
                continue;
            }
            const std::vector<Cell> stops = markerCells(level(), route->via);
            std::size_t nextStop = 0;
            for (const Cell passed : line.plan.cells) {
                while (nextStop < stops.size() && stops[nextStop] == passed) {
                    ++nextStop;
                }
                if (passed == cell && std::ranges::find(stops, cell) == stops.end()) {
                    return Leg{line.name, nextStop};
                }
            }
        }
        return std::nullopt;
    }

    void addStop(Cell cell, const std::optional<Leg>& leg) {
        EntryRef next;
        open().document().extendGesture([&](Level& edited) {
            const std::string stop = stopAt(edited, cell);
            const std::string first = firstStop();
            if (Route* route = findNamed(edited.routes, leg ? leg->route : selected(Section::Routes))) {
                if (leg) {
                    route->via.insert(route->via.begin() + leg->nextStop, stop);
                } else if (stop == route->via.front()) {
                    route->loop = !route->loop;
                } else if (stop != route->via.back()) {
                    route->via.push_back(stop);
                }
                next = {Section::Routes, route->name};
            } else if (!first.empty() && first != stop) {
                next = {Section::Routes, freeName(edited, Section::Routes, "route")};
                edited.routes.push_back({.name = next.name, .via = {first, stop}});
            } else {
                next = {Section::Markers, stop};
            }
        });
        clickedStop_ = next.section == Section::Markers ? next.name : "";
        open().choose([&](Choices& chosen) {
            chosen.entry = next;
            chosen.showRoutes = true;
        });
    }

    void dropStopOrFinish(const std::optional<Handle>& marker) {
        const Route* route = findNamed(level().routes, selected(Section::Routes));
        if (marker && route != nullptr && std::ranges::count(route->via, marker->entry.name) > 0) {
            open().document().edit("Remove route stop",
                                   [&](Level& edited) { removeStop(edited, route->name, marker->entry.name); });
        } else {
            open().choose(&Choices::entry, std::nullopt);
        }
    }

    std::string clickedStop_;
    QObject listener_;
};

} // namespace

const ToolKind routeTool{
    .name = "route",
    .title = "Route",
    .shortcut = "U",
    .hint = "Click stops in turn; the first again makes a loop. Drag a stop or the line. Escape ends the route.",
    .make = makeTool<RouteTool>};

} // namespace navkiln
