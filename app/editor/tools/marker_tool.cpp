#include "app/editor/style/icons.h"
#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/shapes.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {
namespace {

class MarkerTool : public EntryTool {
public:
    explicit MarkerTool(OpenLevel& open) : EntryTool(open, Section::Markers) {}

protected:
    std::optional<Drag> startPlacing(const Pointer& pointer) override {
        EntryRef marker;
        open().document().extendGesture(
            [&](Level& edited) { marker = addMarker(edited, choices().markerKind, pointer.cell); });
        open().choose(&Choices::entry, marker);
        const auto stretch = [this, marker, from = pointer.cell](const Pointer& to) {
            open().document().extendGesture([&](Level& edited) {
                findNamed(edited.markers, marker.name)
                    ->cover(CellRect::spanning(from, to.cell).intersected(edited.grid.bounds()));
            });
        };
        const auto showSize = [this, marker](QPainter& painter, const Viewport& view) {
            if (const Marker& placed = *findNamed(level().markers, marker.name); placed.isArea()) {
                drawSizeTag(painter, view, placed.box());
            }
        };
        return Drag{stretch, [this] { open().document().finishGesture("Add marker"); }, showSize};
    }

    /// A marker can be put inside an area, unless that is selected.
    std::optional<Handle> handleUnder(const Pointer& pointer) const override {
        const std::optional<Handle> handle = EntryTool::handleUnder(pointer);
        const bool isTaken =
            handle && (choices().entry == handle->entry || !findNamed(level().markers, handle->entry.name)->isArea());
        return isTaken ? handle : std::nullopt;
    }

    void previewPlacing(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        drawMarkerBadge(painter, view.centre(pointer.cell), markerRadius(view), choices().markerKind);
    }
};

QWidget* markerOptions(OpenLevel& open) {
    const auto& names = Spelling<MarkerKind>::names;
    QComboBox* kinds = choiceOption(open, &Choices::markerKind, "marker-kind", "The kind of marker",
                                    QStringList(names.begin(), names.end()));
    for (int kind = 0; kind < kinds->count(); ++kind) {
        kinds->setItemIcon(kind, markerIcon(static_cast<MarkerKind>(kind)));
    }
    return kinds;
}

} // namespace

const ToolKind markerTool{
    .name = "marker",
    .title = "Marker",
    .shortcut = "M",
    .hint = "Click to place a marker, or drag out an area. Drag one to move it, or its handles to resize it.",
    .make = makeTool<MarkerTool>,
    .makeOptions = markerOptions};

} // namespace navkiln
