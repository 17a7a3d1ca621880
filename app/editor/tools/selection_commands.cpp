#include "app/editor/tools/selection_commands.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/text.h"
#include "core/formats/stamp_bytes.h"
#include "core/level/edits/new_entry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace navkiln {
namespace {

constexpr auto cellsMimeType = "application/x-navkiln-cells";

} // namespace

void copySelection(OpenLevel& open) {
    if (const auto& selection = open.choices().selection) {
        auto* data = new QMimeData;
        data->setData(cellsMimeType, stampBytes(takeStamp(open.level(), *selection)));
        QGuiApplication::clipboard()->setMimeData(data);
    }
}

void clearSelectedCells(OpenLevel& open, const QString& description) {
    if (const auto selection = open.choices().selection) {
        open.document().edit(description, [&](Level& level) {
            eraseCells(level, *selection, Erasure::Everything, {}, groundTerrain(level));
        });
    }
}

void removeAndReport(OpenLevel& open, const EntryRef& entry) {
    const Level before = open.level();
    const EntryRef removed{entry.section, entry.name}; // `entry` may be the selection, which the edit clears.
    if (!open.document().edit("Remove " + text(entryNoun(removed.section)),
                              [&](Level& level) { removeEntry(level, removed); })) {
        return;
    }
    std::vector<EntryRef> others = entriesGone(before, open.level());
    std::erase(others, removed);
    const std::string alsoGone = removed.section == Section::Tilesets ? "its tiles and art" : entriesText(others);
    emit open.announced(text("Removed " + removed.name + (alsoGone.empty() ? "" : ", and with it " + alsoGone) + "."));
}

void pasteCells(OpenLevel& open, bool inPlace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::optional<Stamp> copied = data != nullptr ? parseStamp(data->data(cellsMimeType)) : std::nullopt;
    if (!copied) {
        emit open.announced("The clipboard holds no cells. Select some, and copy them.");
        return;
    }
    const GridShape grid = open.level().grid;
    const Stamp stamp = stampFor(grid.topology, *copied);
    if (inPlace) {
        const Motion placement = Motion::taking(grid.topology, {}, stamp.origin);
        if (open.document().edit("Paste", [&](Level& level) { pressStamp(level, stamp, placement); })) {
            open.choose([&](Choices& choices) { choices.select(placement(stamp.shape).clipped(grid.bounds())); });
        }
        return;
    }
    open.choose([&](Choices& choices) {
        choices.holdStamp(stamp);
        choices.tool = brushTool.name;
        choices.select({}); // Or it would confine the paste to where it came from.
    });
}

void moveAsChosen(Level& level, const Choices& choices, const CellSet& cells, const Motion& motion, int ground) {
    if (choices.movesOneLayer) {
        moveTiles(level, cells, motion, choices.layer, ground);
    } else {
        moveCells(level, cells, motion, ground);
    }
}

void turnSelectionOrStamp(OpenLevel& open, Symmetry turn) {
    const GridShape grid = open.level().grid;
    const Choices& now = open.choices();
    if (const auto cells = now.selection; cells && (now.tool == selectTool.name || now.tool == wandTool.name)) {
        const Motion motion = turnInPlace(grid.topology, cells->bounds(), turn);
        open.document().edit(turn.mirrored ? "Flip cells" : "Rotate cells",
                             [&](Level& level) { moveAsChosen(level, now, *cells, motion, groundTerrain(level)); });
        open.choose([&](Choices& choices) { choices.select(motion(*cells).clipped(grid.bounds())); });
    } else if (now.tool == fenceTool.name) {
        open.choose(&Choices::fenceKind, now.fenceKind == FenceKind::OneWay ? FenceKind::Flipped : FenceKind::OneWay);
    } else {
        open.choose(&Choices::turn, now.turn.then(grid.topology, turn));
    }
}

} // namespace navkiln
