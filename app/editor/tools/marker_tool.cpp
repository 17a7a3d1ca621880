#include "app/editor/style/icons.h"
#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/painters/entry_painter.h"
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
        return dragHandle({marker, pointer.cell}, "Add marker");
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

const ToolKind markerTool{.name = "marker",
                          .title = "Marker",
                          .shortcut = "M",
                          .hint = "Click to place a marker. Drag one to move it.",
                          .make = makeTool<MarkerTool>,
                          .makeOptions = markerOptions};

} // namespace navkiln
