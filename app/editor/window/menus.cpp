#include "app/editor/window/menus.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/tool_actions.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace navkiln {
namespace {

constexpr double zoomStep = 1.4;

void addFileActions(Places to, Actions& actions, FileCommands& files, QMainWindow& window) {
    to.both(actions.add({"new", "&New Level…", "new", QKeySequence::New}, [&files] { files.createLevel(); }));
    to.both(actions.add({"open", "&Open…", "open", QKeySequence::Open}, [&files] { files.chooseAndOpen(); }));
    to.menu->addSeparator();
    to.both(
        actions.addForTab({"save", "&Save", "save", QKeySequence::Save}, [&files](LevelTab& tab) { files.save(tab); }));
    to.menu->addAction(actions.addForTab({"save-as", "Save &As…", {}, {"Ctrl+Shift+S"}},
                                         [&files](LevelTab& tab) { files.saveAs(tab); }));
    to.menu->addSeparator();
    to.menu->addAction(
        actions.addForTab({"close", "&Close", {}, {"Ctrl+W"}}, [&files](LevelTab& tab) { files.close(tab); }));
    to.menu->addAction(actions.add({"quit", "&Quit", {}, {"Ctrl+Q"}}, [&window] { window.close(); }));
}

void addViewActions(Places to, Actions& actions, const QMainWindow& window) {
    to.menu->addAction(actions.addForTab({"zoom-in", "Zoom &In", "zoom-in", {"Ctrl+="}},
                                         [](LevelTab& tab) { tab.view().zoomBy(zoomStep); }));
    to.menu->addAction(actions.addForTab({"zoom-out", "Zoom &Out", "zoom-out", {"Ctrl+-"}},
                                         [](LevelTab& tab) { tab.view().zoomBy(1 / zoomStep); }));
    to.both(actions.addForTab({"fit", "&Fit to Window", "fit", {"Ctrl+/"}}, [](LevelTab& tab) { tab.view().fit(); }));
    to.menu->addSeparator();
    to.both(actions.addToggle({"grid", "Show &Grid", "grid", {"Ctrl+G"}}, &Choices::showGrid));
    to.both(actions.addToggle({"routes", "Show &Routes", "route", {"Ctrl+R"}}, &Choices::showRoutes));
    to.menu->addAction(actions.addForTab({"next-style", "Switch Art, &Terrain, Costs", {}, {"T"}}, [](LevelTab& tab) {
        const auto next = (static_cast<std::size_t>(tab.open().choices().style) + 1) % Spelling<MapStyle>::names.size();
        tab.open().choose(&Choices::style, static_cast<MapStyle>(next));
    }));
    QMenu* overlays = to.menu->addMenu("O&verlay");
    int number = 0;
    const auto addOverlay = [&](const std::string& name, const QString& title) {
        overlays->addAction(actions.addChecked(
            {"overlay-" + QString::fromStdString(name.empty() ? "none" : name), title, {}, {QString::number(number++)}},
            [name](LevelTab& tab) { tab.open().choose([&](Choices& choices) { choices.overlay.kind = name; }); },
            [name](LevelTab& tab) { return tab.open().choices().overlay.kind == name; }));
    };
    addOverlay({}, "No overlay");
    for (const OverlayKind& kind : overlayKinds()) {
        addOverlay(kind.name, kind.title);
    }
    QMenu* panels = to.menu->addMenu("&Panels");
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        panels->addAction(dock->toggleViewAction());
    }
}

void addNavigationActions(Places to, Actions& actions) {
    const std::array labelled{
        actions.addForTab({"bake", "&Bake", "bake", {"Ctrl+B"}}, [](LevelTab& tab) { tab.open().baker().start(); }),
        actions.addToggle({"playtest", "&Playtest", "playtest", {"F5"}}, &Choices::playtesting)};
    for (QAction* action : labelled) {
        to.both(action);
        qobject_cast<QToolButton*>(to.bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace

void addMenus(QMainWindow& window, Actions& actions, FileCommands& files) {
    QToolBar* bar = window.addToolBar("Tools");
    bar->setObjectName("tool-bar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    const auto next = [&](const QString& title) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        return Places{window.menuBar()->addMenu(title), bar};
    };
    addFileActions(next("&File"), actions, files, window);
    addEditActions(next("&Edit"), actions);
    addToolActions(next("&Tools"), actions);
    addViewActions(next("&View"), actions, window);
    addNavigationActions(next("&Navigation"), actions);
    window.menuBar()->addMenu("&Help")->addAction(actions.add({"about", "&About Navkiln"}, [&window] {
        ask(&window, QMessageBox::Information, "Navkiln " NAVKILN_VERSION, "A level editor with navigation baking.");
    }));
}

} // namespace navkiln
