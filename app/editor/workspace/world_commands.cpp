#include "app/editor/workspace/world_commands.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"
#include "app/editor/world/portal_dialog.h"
#include "app/render/text.h"
#include "core/formats/world/world_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/parallel/parallel.h"

#include <QInputDialog>

namespace navkiln {

WorldCommands::WorldCommands(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::worldAdded, this, &WorldCommands::watch);
    connect(&workspace, &Workspace::tabAdded, this, [this](LevelTab& tab) {
        // Later, so that the tool which asks has finished before a dialog opens or the tab changes.
        OpenLevel& open = tab.open();
        connect(&open, &OpenLevel::portalRequested, &open, [this, &open](const std::vector<Cell>& cells) {
            QTimer::singleShot(0, &open, [this, &open, cells] { makePortal(open, cells); });
        });
        connect(&open, &OpenLevel::followRequested, &open, [this, &open](const Destination& place) {
            QTimer::singleShot(0, &open, [this, &open, place] { follow(open, place); });
        });
    });
}

void WorldCommands::watch(WorldTab& tab) {
    connect(&tab, &WorldTab::openRequested, this, [this](const std::string& level) { openLevel(level); });
    connect(&tab, &WorldTab::renameRequested, this, &WorldCommands::renameLevel);
    connect(&tab.open(), &OpenWorld::findingRequested, this, &WorldCommands::showFinding);
    connect(&tab.open(), &OpenWorld::markerRenamed, &tab,
            [this, &tab](const std::string& level, const std::string& from, const std::string& to) {
                // Later, since the level that was edited may need another edit.
                QTimer::singleShot(0, &tab, [this, rename = Rename{level, from, to}] { followMarker(rename); });
            });
}

bool WorldCommands::save() try {
    const QString name = QFileInfo(world().path()).fileName();
    if (world().isFileReplaced() &&
        PlainMessage(&workspace_, QMessageBox::Warning, name + " was changed by another program.",
                     "Saving will replace those changes with your version.")
                .choose({{QMessageBox::Cancel, "Cancel"}, {QMessageBox::Save, "&Overwrite"}}) != QMessageBox::Save) {
        return false;
    }
    world().save();
    emit world().announced("Saved " + name + ".");
    return true;
} catch (const FileError& error) {
    ask(&workspace_, QMessageBox::Warning, "The world could not be saved. The file on disk is as it was.",
        error.what());
    return false;
}

bool WorldCommands::mayClose() {
    if (workspace_.world() == nullptr || !world().isModified()) {
        return true;
    }
    workspace_.setCurrentWidget(workspace_.world());
    const auto answer = askToSave(workspace_, QFileInfo(world().path()).fileName());
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

OpenLevel* WorldCommands::openLevel(const std::string& name, bool inFront) try {
    for (int index = 0; index < workspace_.count(); ++index) {
        if (LevelTab* tab = workspace_.tabAt(index); tab != nullptr && tab->open().nameInWorld() == name) {
            if (inFront) {
                workspace_.setCurrentWidget(tab);
                tab->setFocus();
            }
            return &tab->open();
        }
    }
    const WorldLevel member = world().world().levels[world().world().levelNamed(name)];
    return &(member.isInPlace ? workspace_.addMap(member) : workspace_.add(readLevelFile(text(member.file)), inFront))
                .open();
} catch (const Error& error) {
    ask(&workspace_, QMessageBox::Warning, "The level could not be opened.", error.what());
    return nullptr;
}

void WorldCommands::showFinding(const WorldFinding& found, bool takesOver) {
    if (found.sceneLevel() < 0) {
        return;
    }
    // A portal is mended on its own level, wherever it leads.
    const bool isOwn = found.level >= 0 && found.finding.entry;
    const Finding shown = isOwn ? found.finding : found.onScene();
    const std::string name = world().checked()->world.levels[isOwn ? found.level : found.sceneLevel()].name;
    if (OpenLevel* open = openLevel(name)) {
        if (shown.entry && indexOfEntry(open->level(), *shown.entry) >= 0) {
            open->choose(&Choices::entry, shown.entry);
        }
        // Once the canvas has its size.
        QTimer::singleShot(0, open, [open, shown, takesOver] {
            emit takesOver ? open->takeoverRequested(shown, std::nullopt) : open->explanationRequested(shown, false);
        });
    }
}

void WorldCommands::follow(OpenLevel& from, const Destination& place) {
    if (from.world() == nullptr || world().world().indexOf(place.level) < 0) {
        emit from.announced(from.world() == nullptr ? "To follow a portal, open a world that lists this level."
                                                    : text("The world has no level " + inQuotes(place.level) + "."));
        return;
    }
    if (OpenLevel* open = openLevel(place.level)) {
        const Marker* marker = findNamed(open->level().markers, place.marker);
        if (const std::optional<Cell> cell = marker != nullptr ? marker->at : place.at;
            cell && open->level().grid.contains(*cell)) {
            QTimer::singleShot(0, open, [open, cell] { emit open->revealRequested({*cell}); });
        } else {
            emit open->announced(text("The portal leads to " + placeText(place) + ", which this level does not have."));
        }
    }
}

void WorldCommands::addPortal(const std::string& level, Portal portal) {
    const int index = world().world().indexOf(level);
    if (index >= 0 && world().world().levels[index].isInPlace) {
        Level names;
        std::ranges::transform(world().world().portals, std::back_inserter(names.portals), &WorldPortal::portal);
        portal.name = freeName(names, Section::Portals, level + "-" + portal.name);
        world().edit("Add portal", [&](const std::string& text) { return withPortal(text, level, portal); });
    } else if (OpenLevel* open = openLevel(level, false)) {
        portal.name = freeName(open->level(), Section::Portals, portal.name);
        open->document().edit("Add portal", [&](Level& edited) { edited.portals.push_back(portal); });
        open->choose(&Choices::entry, EntryRef{Section::Portals, portal.name});
    }
}

void WorldCommands::makePortal(OpenLevel& from, const std::vector<Cell>& cells) {
    if (from.world() == nullptr) {
        EntryRef added;
        if (from.document().edit("Add portal", [&](Level& level) {
                added = addEntry(level, Section::Portals, cells.front());
                level.portals.back().cells = cells;
            })) {
            from.choose(&Choices::entry, added);
            emit from.announced(
                "Type where it leads. To pick the place on the other level, use File > Open This Folder as a World.");
        }
        return;
    }
    const std::string level = from.nameInWorld();
    PortalDialog dialog(&workspace_, world().world(), level);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Destination to = dialog.destination();
    if (dialog.wantsWayBack()) {
        addPortal(to.level,
                  {"to-" + level, {dialog.arrival()}, {level, cells[cells.size() / 2]}, false, dialog.isForced()});
    }
    addPortal(level, {"to-" + to.level, cells, to, false, dialog.isForced()});
    emit from.announced(text("Added a portal to " + placeText(to)) +
                        (dialog.wantsWayBack() ? ", and the way back." : ".") +
                        (world().isModified() ? " The world has unsaved changes." : ""));
}

void WorldCommands::followMarker(const Rename& rename) {
    std::vector<std::string> edited;
    std::vector<std::string> left;
    const World before = world().world();
    for (const WorldLevel& member : before.levels) {
        if (!rename.affects(*member.own)) {
            continue;
        }
        OpenLevel* open = member.isInPlace ? nullptr : openLevel(member.name, false);
        const bool isDone = open != nullptr && open->document().edit("Follow a renamed marker",
                                                                     [&](Level& level) { rename.apply(level); });
        (isDone ? edited : left).push_back(member.name);
    }
    for (const auto& [level, portal, place] : before.portals) {
        if (place.file != before.file && rename.affects(portal.to)) {
            left.push_back(QFileInfo(text(place.file)).fileName().toStdString());
        }
    }
    const int steps = world().undoStack().index();
    world().edit("Follow a renamed marker", [&](const std::string& text) { return withRename(text, rename); });
    if (world().undoStack().index() != steps) {
        edited.push_back(QFileInfo(world().path()).fileName().toStdString());
    }
    if (!edited.empty() || !left.empty()) {
        emit world().announced(text(
            (edited.empty() ? "" : "The new name is also in " + nameList(edited) + ", not yet saved. ") +
            (left.empty() ? "" : "The old name is still in " + nameList(left) + ", which another program writes.")));
    }
}

void WorldCommands::renameLevel(const std::string& level) try {
    const Rename rename{
        level, "",
        QInputDialog::getText(&workspace_, "Rename a level",
                              "Its file is renamed, and all that refers to it is saved with the new name.",
                              QLineEdit::Normal, text(level))
            .trimmed()
            .toStdString()};
    if (rename.to.empty() || rename.to == level) {
        return;
    }
    std::vector<std::string> unsaved(world().isModified() ? 1 : 0, QFileInfo(world().path()).fileName().toStdString());
    std::vector<std::string> left;
    LevelTab* own = nullptr;
    for (const WorldLevel& member : world().world().levels) {
        LevelTab* tab = world().openLevel(member.name) != nullptr ? workspace_.tabOf(text(member.file)) : nullptr;
        own = member.name == level ? tab : own;
        if (tab != nullptr && (tab->document().isModified() || tab->saver().isBusy())) {
            unsaved.push_back(member.name);
        }
        left.resize(left.size() + (member.isInPlace && rename.affects(*member.own) ? 1 : 0), member.name);
    }
    if (!unsaved.empty()) {
        throw EditRefused("Save " + nameList(unsaved) + " first, since a rename changes the files on disk.");
    }
    const WorldReading reading = WorldReader().read(readFile(world().path()), world().path(), {coreCount()});
    if (!reading.errors.empty()) {
        throw FileError(reading.errors.front());
    }
    const FileChanges changes = levelRenaming(reading, rename);
    changeTogether(journalOf(world().path()), changes);
    if (own != nullptr) {
        workspace_.discard(*own);
    }
    world().readAgain();
    // An earlier text would name the file that is gone.
    world().undoStack().clear();
    emit world().announced(text("Renamed " + level + " to " + rename.to + " in " +
                                counted(changes.texts.size(), "file") + "." +
                                (left.empty() ? "" : " The old name is still in " + nameList(left) + ".")));
} catch (const Error& error) {
    ask(&workspace_, QMessageBox::Warning, "The level could not be renamed.", error.what());
}

} // namespace navkiln
