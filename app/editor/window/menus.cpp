#include "app/editor/actions/action_list.h"
#include "app/editor/actions/shortcuts.h"
#include "app/editor/exchange/exchange_commands.h"
#include "app/editor/forms/resize_dialog.h"
#include "app/editor/style/preferences.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/tool_actions.h"
#include "app/editor/window/docks.h"
#include "app/editor/window/manual_window.h"
#include "app/editor/window/window_parts.h"
#include "app/editor/workspace/bake_command.h"
#include "app/render/text.h"
#include "core/level/edits/sharing.h"
#include "core/level/entries.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QToolBar>

namespace navkiln {
namespace {

constexpr double zoomStep = 1.4;

bool canBeChanged(OpenLevel& open) {
    return !open.document().isReadOnly();
}

void shareDefinitions(OpenLevel& open) {
    std::vector<EntryRef> own;
    open.document().edit("Share definitions",
                         [&](Level& level) { own = shareAllNew(level, open.document().knownShared()); });
    emit open.announced(
        own.empty()
            ? "The terrains, agents, classes, tilesets and stamps are shared. Saving puts them in the game's "
              "definitions file."
            : text("The game has others of the same name, so these stay the level's own: " + entriesText(own) + "."));
}

void stepTabs(Workspace& tabs, int step) {
    tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
    tabs.currentWidget()->setFocus();
}

void listRecentFiles(QMenu& menu, FileCommands& files) {
    // Opening a file lists them anew, from inside the signal of one of these actions.
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : recentFiles()) {
        menu.addAction(plainCaption(QDir::toNativeSeparators(path)), &files, [&files, path] { files.open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction("Clear the List", &files, &FileCommands::forgetRecentFiles);
}

void addFileActions(MenuAndBar to, Actions& actions, MainWindow& window) {
    FileCommands& files = window.files();
    Workspace& tabs = window.workspace();
    const auto onTab = [&](bool (FileCommands::*command)(LevelTab&)) {
        return [&files, &tabs, command](OpenLevel&) { (files.*command)(*tabs.current()); };
    };
    to.both(actions.add({"new", "&New Level…", "new", QKeySequence::New}, [&files] { files.createLevel(); }));
    to.both(actions.add({"open", "&Open or Import…", "open", QKeySequence::Open}, [&files] { files.chooseAndOpen(); }));
    to.menu->addAction(actions.addForLevel(
        {"folder-as-world", "Open This Folder as a &World…"}, [&files](OpenLevel&) { files.openFolderAsWorld(); },
        [](OpenLevel& open) { return !open.document().path().isEmpty(); }));
    QMenu* recent = to.menu->addMenu("Open &Recent");
    listRecentFiles(*recent, files);
    QObject::connect(&files, &FileCommands::recentFilesChanged, recent,
                     [recent, &files] { listRecentFiles(*recent, files); });
    QMenu* sampleMenu = to.menu->addMenu("Open Sa&mple");
    for (const LevelFile& sample : samples()) {
        sampleMenu->addAction(plainCaption(text(sample.level.name)), &files, [&tabs, &sample] { tabs.add(sample); });
    }
    to.menu->addSeparator();
    to.both(
        actions.addForLevel({"save", "&Save", "save", QKeySequence::Save}, onTab(&FileCommands::save), canBeChanged));
    to.menu->addAction(actions.addForLevel({"save-as", "Save &As…", {}, {"Ctrl+Shift+S"}}, onTab(&FileCommands::saveAs),
                                           canBeChanged));
    to.menu->addAction(
        actions.addForLevel({"save-all", "Save A&ll", {}, {"Ctrl+Alt+S"}}, [&files](OpenLevel&) { files.saveAll(); }));
    to.menu->addSeparator();
    to.menu->addAction(actions.addForLevel(
        {"reimport", "Re-&import…", {}, {"Ctrl+Shift+I"}}, [](OpenLevel& open) { emit open.reimportRequested(); },
        [](OpenLevel& open) { return open.level().source.has_value(); }));
    to.menu->addAction(
        actions.addForLevel({"share-definitions", "Share &Definitions with the Game"}, shareDefinitions, canBeChanged));
    to.menu->addAction(actions.addForLevel({"export", "&Export…", {}, {"Ctrl+E"}},
                                           [&tabs](OpenLevel& open) { exportWithDialog(*tabs.current(), open); }));
    to.menu->addSeparator();
    to.menu->addAction(actions.addForLevel({"close", "&Close", {}, {"Ctrl+W"}}, onTab(&FileCommands::close)));
    to.menu->addAction(actions.add({"quit", "&Quit", {}, {"Ctrl+Q"}}, [&window] { window.close(); }));
}

void addViewActions(MenuAndBar to, Actions& actions, Workspace& tabs) {
    to.menu->addAction(actions.addForLevel({"zoom-in", "Zoom &In", "zoom-in", {"Ctrl+="}},
                                           [&tabs](OpenLevel&) { tabs.current()->view().zoomBy(zoomStep); }));
    to.menu->addAction(actions.addForLevel({"zoom-out", "Zoom &Out", "zoom-out", {"Ctrl+-"}},
                                           [&tabs](OpenLevel&) { tabs.current()->view().zoomBy(1 / zoomStep); }));
    to.both(actions.addForLevel({"fit", "&Fit to Window", "fit", {"Ctrl+/"}},
                                [&tabs](OpenLevel&) { tabs.current()->view().fit(); }));
    to.menu->addSeparator();
    to.both(actions.addToggle({"grid", "Show &Grid", "grid", {"Ctrl+G"}}, &Choices::showGrid));
    to.both(actions.addToggle({"routes", "Show &Routes", "pin", {"Ctrl+R"}}, &Choices::showRoutes));
    to.menu->addAction(actions.addToggle({"fences", "Show Fe&nces", "fence", {"Ctrl+Shift+G"}}, &Choices::showFences));
    to.both(actions.addToggle({"collision", "Show &Collision", "collision", {"C"}}, &Choices::showCollision));
    to.menu->addAction(
        actions.addToggle({"animations", "Play &Animations", "play", {"Ctrl+Shift+M"}}, &Choices::playsAnimations));
    to.menu->addAction(actions.addToggle({"legends", "Show L&egends", {}, {"Ctrl+L"}}, &Choices::showLegends));
    to.menu->addAction(
        actions.addForLevel({"next-style", "Switch Art, &Terrain, Costs", {}, {"T"}}, [](OpenLevel& open) {
            const auto next = (static_cast<std::size_t>(open.choices().style) + 1) % Spelling<MapStyle>::names.size();
            open.choose(&Choices::style, static_cast<MapStyle>(next));
        }));
    QMenu* overlays = to.menu->addMenu("O&verlay");
    int number = 0;
    const auto addOverlay = [&](const std::string& name, const QString& title) {
        const QString key = (number < 10 ? "" : "Ctrl+") + QString::number(number < 10 ? number : number - 9);
        ++number;
        overlays->addAction(actions.addChecked(
            {"overlay-" + QString::fromStdString(name.empty() ? "none" : name), title, {}, {key}},
            [name](OpenLevel& open) { open.choose([&](Choices& choices) { choices.overlay.kind = name; }); },
            [name](OpenLevel& open) { return open.choices().overlay.kind == name; }));
    };
    addOverlay({}, "No overlay");
    for (const OverlayKind& kind : overlayKinds()) {
        addOverlay(kind.name, kind.title);
    }
}

void addWindowActions(QMenu& menu, Actions& actions, MainWindow& window) {
    menu.addSeparator();
    QMenu* themes = menu.addMenu("T&heme");
    auto* oneTheme = new QActionGroup(themes);
    for (const auto& [theme, title] : {std::pair(Theme::Dark, "&Dark"), std::pair(Theme::Light, "&Light")}) {
        QAction* action = actions.add({"theme-" + text(nameOf(theme)), title}, [chosen = theme] {
            rememberTheme(chosen);
            applyTheme(chosen);
        });
        action->setCheckable(true);
        action->setChecked(theme == rememberedTheme());
        themes->addAction(oneTheme->addAction(action));
    }
    menu.addMenu("&Panels")->addActions(window.docks().toggles());
    menu.addAction(
        actions.addForLevel({"reset-layout", "Reset &Layout"}, [&window](OpenLevel&) { window.docks().reset(); }));
    menu.addSeparator();
    Workspace& tabs = window.workspace();
    const auto stepBy = [&tabs](int step) { return [&tabs, step](OpenLevel&) { stepTabs(tabs, step); }; };
    menu.addAction(actions.addForLevel({"next-tab", "&Next Tab", {}, {"Ctrl+Tab"}}, stepBy(1)));
    menu.addAction(actions.addForLevel({"previous-tab", "Pr&evious Tab", {}, {"Ctrl+Shift+Tab"}}, stepBy(-1)));
}

void addHelpActions(QMenu& menu, Actions& actions, MainWindow& window) {
    menu.addAction(actions.add({"show-manual", "&Manual", {}, {"F1"}}, [&window] { showManual(window); }));
    menu.addAction(actions.add({"search-actions", "&Search Actions…", "search", {"Ctrl+Shift+P"}},
                               [&window] { searchActions(window); }));
    menu.addAction(actions.add({"shortcuts", "&Keyboard Shortcuts…", "settings"},
                               [&window] { editShortcuts(window.shortcuts(), window); }));
    menu.addSeparator();
    menu.addAction(actions.add({"about", "&About Navkiln"}, [&window] {
        ask(&window, QMessageBox::Information, "Navkiln " NAVKILN_VERSION, "A level editor with navigation baking.");
    }));
}

void addWorldAlternatives(Actions& actions, MainWindow& window) {
    Workspace& tabs = window.workspace();
    const auto add = [&](const char* name, const std::function<void(WorldTab&)>& run,
                         bool (QUndoStack::*test)() const = nullptr) {
        actions.addAlternative(
            name, [&tabs, run] { run(*tabs.world()); },
            [&tabs, test] {
                return tabs.currentWorld() != nullptr &&
                       (test == nullptr || (tabs.world()->open().undoStack().*test)());
            });
    };
    add("save", [&window](WorldTab&) { window.files().worlds().save(); });
    add("save-all", [&window](WorldTab&) { window.files().saveAll(); });
    add("close", [&window](WorldTab&) { window.files().closeWorld(); });
    add("export", [](WorldTab& tab) { exportWithDialog(tab, tab.open()); });
    add("show-walk", [&window](WorldTab& tab) {
        const std::string start = tab.open().world().start.level;
        if (OpenLevel* open = window.files().worlds().openLevel(start)) {
            emit open->pageRequested("walk");
        }
    });
    add("undo", [](WorldTab& tab) { tab.open().undoStack().undo(); }, &QUndoStack::canUndo);
    add("redo", [](WorldTab& tab) { tab.open().undoStack().redo(); }, &QUndoStack::canRedo);
    add("zoom-in", [](WorldTab& tab) { tab.view().zoomBy(zoomStep); });
    add("zoom-out", [](WorldTab& tab) { tab.view().zoomBy(1 / zoomStep); });
    add("fit", [](WorldTab& tab) { tab.view().fit(); });
    add("next-tab", [&tabs](WorldTab&) { stepTabs(tabs, 1); });
    add("previous-tab", [&tabs](WorldTab&) { stepTabs(tabs, -1); });
}

void addSecondKey(QAction& action, const QKeySequence& keys) {
    if (!action.shortcuts().contains(keys)) {
        action.setShortcuts(action.shortcuts() << keys);
    }
}

void nameUndoSteps(QAction& undo, QAction& redo, Workspace& workspace) {
    QObject::connect(&workspace, &Workspace::stateChanged, &undo, [&undo, &redo, &workspace] {
        const QUndoStack* stack = workspace.current() != nullptr        ? &workspace.current()->document().undoStack()
                                  : workspace.currentWorld() != nullptr ? &workspace.currentWorld()->open().undoStack()
                                                                        : nullptr;
        undo.setText(("&Undo " + plainCaption(stack != nullptr ? stack->undoText() : QString())).simplified());
        redo.setText(("&Redo " + plainCaption(stack != nullptr ? stack->redoText() : QString())).simplified());
    });
}

void addNavigationActions(MenuAndBar to, Actions& actions) {
    const std::array labelled{actions.addForLevel(
                                  {"bake", "&Bake", "bake", {"Ctrl+B"}},
                                  [bar = to.bar](OpenLevel& open) { bakeOrOfferField(open, bar->window()); },
                                  canBeChanged),
                              actions.addToggle({"playtest", "&Playtest", "playtest", {"F5"}}, &Choices::playtesting)};
    for (QAction* action : labelled) {
        to.both(action);
        qobject_cast<QToolButton*>(to.bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    to.menu->addSeparator();
    for (const auto& [name, title, iconName, key] :
         {std::tuple("walk", "&Walk the Level", "agent", "F6"), std::tuple("balance", "Ba&lance", "balance", "F7"),
          std::tuple("changes", "What &Changed?", "changes", "F8")}) {
        to.menu->addAction(
            actions.addForLevel({QString("show-") + name, title, iconName, {key}},
                                [page = QString(name)](OpenLevel& open) { emit open.pageRequested(page); }));
    }
}

} // namespace

void addMenus(MainWindow& window, Actions& actions) {
    QToolBar* bar = window.addToolBar("Tools");
    bar->setObjectName("tool-bar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    const auto next = [&](const QString& title) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        return MenuAndBar{window.menuBar()->addMenu(title), bar};
    };
    addFileActions(next("&File"), actions, window);
    const MenuAndBar edit = next("&Edit");
    addEditActions(edit, actions);
    edit.menu->addSeparator();
    edit.menu->addAction(actions.addForLevel(
        {"resize", "Resi&ze Map…", {}, {"Ctrl+Shift+R"}},
        [&window](OpenLevel& open) { openResizeDialog(open, &window); }, canBeChanged));
    addToolActions(next("&Tools"), actions);
    const MenuAndBar view = next("&View");
    addViewActions(view, actions, window.workspace());
    addWindowActions(*view.menu, actions, window);
    addNavigationActions(next("&Navigation"), actions);
    addHelpActions(*window.menuBar()->addMenu("&Help"), actions, window);

    addWorldAlternatives(actions, window);

    const auto named = [&](const char* name) -> QAction& { return *actions.findChild<QAction*>(name); };
    addSecondKey(named("redo"), {"Ctrl+Y"});
    addSecondKey(named("zoom-in"), {"Ctrl++"});
    nameUndoSteps(named("undo"), named("redo"), window.workspace());
}

} // namespace navkiln
