#include "app/editor/style/icons.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/entry_painter.h"
#include "app/render/text.h"
#include "core/level/new_entry.h"

#include <QComboBox>

namespace navkiln {
namespace {

class MarkerTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton || !level().grid.contains(pointer.cell)) {
            return nullptr;
        }
        Document& document = open().document();
        const Marker* hit = markerAt(pointer.cell);
        EntryRef marker{Section::Markers, hit != nullptr ? hit->name : ""};
        const QString description = hit != nullptr ? "Move marker" : "Add marker";
        if (hit == nullptr) {
            document.extendGesture(
                [&](Level& edited) { marker = addMarker(edited, choices().markerKind, pointer.cell); });
        }
        open().choose(&Choices::entry, marker);
        const auto follow = [&document, marker](const Pointer& to) {
            if (document.level().grid.contains(to.cell)) {
                document.extendGesture([&](Level& edited) { findNamed(edited.markers, marker.name)->at = to.cell; });
            }
        };
        return makeDrag(follow, [&document, description] { document.finishGesture(description); });
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (level().grid.contains(pointer.cell) && markerAt(pointer.cell) == nullptr) {
            painter.setOpacity(0.65);
            drawMarkerBadge(painter, view.centre(pointer.cell), markerRadius(view), choices().markerKind);
            painter.setOpacity(1);
        }
    }

private:
    const Marker* markerAt(Cell cell) const {
        const auto found = std::ranges::find(level().markers, cell, &Marker::at);
        return found == level().markers.end() ? nullptr : &*found;
    }
};

QWidget* markerOptions(OpenLevel& open) {
    auto* kinds = new QComboBox;
    kinds->setObjectName("marker-kind");
    for (const char* name : Spelling<MarkerKind>::names) {
        kinds->addItem(markerIcon(*parseName<MarkerKind>(name)), name);
    }
    QObject::connect(kinds, &QComboBox::currentIndexChanged, &open,
                     [&open](int index) { open.choose(&Choices::markerKind, static_cast<MarkerKind>(index)); });
    return kinds;
}

} // namespace

const ToolKind markerTool{"marker",
                          "Marker",
                          "M",
                          "Click to place a marker. Drag one to move it.",
                          [](OpenLevel& open) -> std::unique_ptr<Tool> { return std::make_unique<MarkerTool>(open); },
                          markerOptions};

} // namespace navkiln
