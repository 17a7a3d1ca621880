#include "app/editor/style/icons.h"
#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/painters/object_painter.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/object_edits.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

class MarkerTool : public EntryTool {
public:
    explicit MarkerTool(OpenLevel& open) : EntryTool(open, Section::Markers) {}

protected:
    std::optional<Drag> startPlacing(const Pointer& pointer) override {
        EntryRef marker;
        open().document().extendGesture([&](Level& edited) {
            const EntryRef added = choices().className.empty()
                                       ? addMarker(edited, choices().markerKind, pointer.cell)
                                       : addObject(edited, choices().className, {}, pointer.cell);
            edited.markers.back().layer = choices().objectLayer;
            if (!isMovable(edited, edited.markers.back())) {
                throw EditRefused("The layer \"" + choices().objectLayer +
                                  "\" is locked or hidden. Choose another in Object Layers.");
            }
            marker = added;
        });
        if (marker.name.empty()) {
            return std::nullopt;
        }
        open().choose(&Choices::entry, marker);
        const auto stretch = [this, marker, from = pointer.cell, hasLeft = false](const Pointer& to) mutable {
            // A click keeps the size of its class.
            hasLeft = hasLeft || to.cell != from;
            if (!hasLeft) {
                return;
            }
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
        const ObjectClass* own = findNamed(level().classes, choices().className);
        if (own == nullptr) {
            return drawMarkerBadge(painter, view.centre(pointer.cell), markerRadius(view), choices().markerKind);
        }
        const Marker placed{.at = pointer.cell, .size = own->size};
        drawCellSet(painter, view, CellSet(placed.box()), withAlpha(classColor(*own), 60), ink::white);
        art_.use(level());
        const QImage swatch = classSwatch(
            level(), art_, *own, qRound(std::clamp(view.zoom * std::min(own->size.x, own->size.y), 14.0, 128.0)));
        painter.drawImage(markerCentre(view, placed) - QRectF(swatch.rect()).center(), swatch);
    }

private:
    TileArt art_;
};

QWidget* markerOptions(OpenLevel& open) {
    const auto& names = Spelling<MarkerKind>::names;
    QComboBox* kinds = choiceOption(open, &Choices::markerKind, "marker-kind", "The kind of marker",
                                    QStringList(names.begin(), names.end()));
    for (int kind = 0; kind < kinds->count(); ++kind) {
        kinds->setItemIcon(kind, markerIcon(static_cast<MarkerKind>(kind)));
    }
    QComboBox* classes = narrowComboBox(10);
    classes->setObjectName("marker-class");
    classes->setToolTip("The class of new markers");
    const auto show = [&open, kinds, classes] {
        const std::string& chosen = open.choices().className;
        showItems(classes, QStringList("No class") + textsOf(entryNames(open.level(), Section::Classes)), {});
        classes->setCurrentIndex(indexOfNamed(open.level().classes, chosen) + 1);
        classes->setEnabled(classes->count() > 1);
        kinds->setEnabled(chosen.empty());
    };
    show();
    open.onChoice(&Choices::className, classes, show);
    QObject::connect(&open, &OpenLevel::levelChanged, classes, show);
    QObject::connect(classes, &QComboBox::activated, &open, [&open](int row) {
        open.choose(&Choices::className, row == 0 ? "" : open.level().classes[row - 1].name);
    });
    return optionRow({classes, kinds});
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
