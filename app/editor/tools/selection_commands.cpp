#include "app/editor/tools/selection_commands.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/text.h"
#include "core/formats/files.h"
#include "core/formats/stamp_bytes.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/object_edits.h"
#include "core/level/edits/sharing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace navkiln {
namespace {

constexpr auto cellsMimeType = "application/x-navkiln-cells";

std::optional<Stamp> selectedStamp(const OpenLevel& open) {
    if (const auto& selection = open.choices().selection) {
        return takeStampWithEntries(open.level(), *selection);
    }
    const std::vector<std::string> markers = open.choices().selectedMarkers();
    return markers.empty() ? std::nullopt : std::optional(takeObjects(open.level(), markers));
}

bool putOnClipboard(OpenLevel& open, const Stamp& stamp) try {
    const QByteArray bytes = stampBytes(stamp);
    auto* data = new QMimeData;
    data->setData(cellsMimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
} catch (const FileError& error) {
    emit open.announced(sentence(error.cause));
    return false;
}

/// As one undo step, which says what else had to go.
void removeAndSay(OpenLevel& open, const QString& description, const std::vector<EntryRef>& entries,
                  const Document::Change& first = {}) {
    const Level before = open.level();
    const auto remove = [&](Level& level) {
        if (first) {
            first(level);
        }
        std::vector<std::string> markers;
        for (const EntryRef& entry : entries) {
            entry.section == Section::Markers ? markers.push_back(entry.name) : removeEntry(level, entry);
        }
        removeMarkers(level, markers);
    };
    if (open.document().edit(description, remove) && !entries.empty()) {
        emit open.announced(text("Removed " + entriesText(entriesGone(before, open.level())) + "."));
    }
}

void pasteObjects(OpenLevel& open, const QString& description, const Stamp& stamp, Cell gripTo) {
    std::vector<std::string> added;
    open.document().edit(description, [&](Level& level) {
        added = pressEntries(level, stamp, Motion::taking(level.grid.topology, stamp.grip(), gripTo));
        if (added.size() < stamp.source.markers.size()) {
            added.clear();
            throw EditRefused("Some of the markers would lie off the map. Point further in, and paste there.");
        }
    });
    open.choose([&](Choices& choices) {
        if (!added.empty()) {
            choices.selectMarkers(added);
            choices.select({});
            choices.tool = pointerTool.name;
        }
    });
}

/// Where its grip is when it lies one cell on from where it was taken, or as near to that as the map allows.
Cell besideOriginal(const Stamp& stamp, const GridShape& grid) {
    const CellRect box = stamp.shape.bounds();
    const Cell far = stamp.origin + Cell{box.right, box.bottom};
    return stamp.origin + stamp.grip() + Cell{far.x < grid.width ? 1 : 0, far.y < grid.height ? 1 : 0};
}

} // namespace

void copySelection(OpenLevel& open) {
    if (const std::optional<Stamp> stamp = selectedStamp(open)) {
        putOnClipboard(open, *stamp);
    }
}

void cutSelection(OpenLevel& open) {
    const std::optional<Stamp> stamp = selectedStamp(open);
    if (!stamp || !putOnClipboard(open, *stamp)) {
        return;
    }
    std::vector<EntryRef> entries;
    for (const Section section : {Section::Markers, Section::Doors, Section::Links, Section::Portals}) {
        std::ranges::for_each(entryNames(stamp->source, section),
                              [&](const std::string& name) { entries.push_back({section, name}); });
    }
    removeAndSay(open, "Cut", entries, [cells = open.choices().selection](Level& level) {
        if (cells) {
            eraseCells(level, *cells, Erasure::Everything, {}, groundTerrain(level));
        }
    });
}

void duplicateMarkers(OpenLevel& open) {
    if (const std::vector<std::string> markers = open.choices().selectedMarkers(); !markers.empty()) {
        const Stamp stamp = takeObjects(open.level(), markers);
        pasteObjects(open, "Duplicate markers", stamp, besideOriginal(stamp, open.level().grid));
    }
}

void removeSelectedMarkers(OpenLevel& open) {
    std::vector<EntryRef> entries;
    std::ranges::for_each(open.choices().selectedMarkers(),
                          [&](const std::string& name) { entries.push_back({Section::Markers, name}); });
    removeAndSay(open, "Remove markers", entries);
}

void clearSelectedCells(OpenLevel& open, const QString& description) {
    if (const auto selection = open.choices().selection) {
        open.document().edit(description, [&](Level& level) {
            eraseCells(level, *selection, Erasure::Everything, {}, groundTerrain(level));
        });
    }
}

void removeAndReport(OpenLevel& open, const EntryRef& entry) {
    if (entry.section == Section::Markers && std::ranges::count(open.choices().objects, entry.name) > 0) {
        return removeSelectedMarkers(open);
    }
    const Level before = open.level();
    const EntryRef removed{entry.section, entry.name}; // `entry` may be the selection, which the edit clears.
    if (!open.document().edit("Remove " + text(entryNoun(removed.section)), [&](Level& level) {
            requireOwn(level, removed);
            removeEntry(level, removed);
        })) {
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
        emit open.announced("The clipboard holds no cells or markers. Select some, and copy them.");
        return;
    }
    const GridShape grid = open.level().grid;
    const Stamp stamp = stampFor(grid.topology, *copied);
    if (stamp.isOnlyObjects) {
        return pasteObjects(open, "Paste", stamp,
                            inPlace ? stamp.origin + stamp.grip()
                                    : open.pointedCell().value_or(besideOriginal(stamp, grid)));
    }
    if (inPlace) {
        const Motion placement = Motion::taking(grid.topology, {}, stamp.origin);
        if (open.document().edit("Paste", [&](Level& level) {
                pressStamp(level, stamp, placement);
                pressEntries(level, stamp, placement);
            })) {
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
