#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"

namespace navkiln {
namespace {

class LinkTool : public EntryTool {
public:
    explicit LinkTool(OpenLevel& open) : EntryTool(open, Section::Links) {}

protected:
    /// Shift starts a new link from where another ends.
    std::optional<Handle> handleUnder(const Pointer& pointer) const override {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? std::nullopt : EntryTool::handleUnder(pointer);
    }

    std::optional<Drag> startPlacing(const Pointer& pointer) override {
        added_.reset();
        return Drag{[this, from = pointer.cell](const Pointer& to) {
                        if (level().grid.contains(to.cell)) {
                            open().document().replaceGesture([&](Level& edited) {
                                added_ = to.cell == from
                                             ? std::nullopt
                                             : std::optional(addLink(edited, from, to.cell, choices().twoWayLinks));
                            });
                        }
                    },
                    [this] {
                        open().document().finishGesture("Add link");
                        if (added_) {
                            open().choose(&Choices::entry, added_);
                        } else {
                            emit open().announced("Drag from where the link starts to where it ends.");
                        }
                    }};
    }

    void previewPlacing(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        drawCellSet(painter, view, CellSet(std::span(&pointer.cell, 1)), withAlpha(ink::pink, 170), ink::white);
    }

private:
    std::optional<EntryRef> added_;
};

} // namespace

const ToolKind linkTool{.name = "link",
                        .title = "Link",
                        .shortcut = "L",
                        .hint = "Drag from one cell to another to link them. Drag an end to move it.",
                        .make = makeTool<LinkTool>,
                        .makeOptions = [](OpenLevel& open) -> QWidget* {
                            return choiceOption(open, &Choices::twoWayLinks, "link-ways", "Which ways a new link goes",
                                                {"One way", "Both ways"});
                        }};

} // namespace navkiln
