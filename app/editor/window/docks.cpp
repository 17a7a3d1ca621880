#include "app/editor/window/docks.h"

#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/preferences.h"
#include "app/editor/style/widgets.h"

#include <QTabBar>

namespace navkiln {
namespace {

/// A title bar with one child, so that hiding the child leaves it no height.
QWidget* dockTitle(QDockWidget& dock) {
    QLabel* label = plainLabel(dock.windowTitle());
    label->setProperty("heading", true);
    QToolButton* close = closeButton("close-dock", "Hide this panel", [&dock] { dock.close(); });
    QWidget* contents = widgetWith(rowOf({{label, 1}, close}, {QMargins(8, 4, 5, 4)}));
    contents->setObjectName("dock-title");
    return widgetWith(rowOf({contents}, noSpacing));
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace)
    : QObject(&window), window_(window), layout_(preferences().value("docks").toByteArray()) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    tidyTimer_.setSingleShot(true);
    connect(&tidyTimer_, &QTimer::timeout, this, &Docks::tidyTitles);
    for (const PanelKind& kind : panelKinds()) {
        auto* dock = new QDockWidget(kind.title, &window);
        auto* panels = new QStackedWidget;
        // In place of what the panels ask for, which could push the window past a small screen.
        panels->setMinimumSize(180, 60);
        dock->setObjectName(QString(kind.name) + "-dock");
        dock->setWidget(panels);
        dock->setTitleBarWidget(dockTitle(*dock));
        window.addDockWidget(kind.area, dock);
        dock->hide();
        dock->toggleViewAction()->setEnabled(false);
        docks_ << dock;
        connect(&workspace, &Workspace::tabAdded, panels,
                [panels, &kind](LevelTab& tab) { panels->addWidget(tab.panel(kind.name)); });
        connect(&workspace, &QTabWidget::currentChanged, panels, [&workspace, panels, &kind] {
            if (const LevelTab* tab = workspace.current()) {
                panels->setCurrentWidget(tab->panel(kind.name));
            }
        });
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        // Later, because Qt signals in the middle of rearranging.
        const auto tidySoon = [this] { tidyTimer_.start(0); };
        connect(dock, &QDockWidget::visibilityChanged, this, tidySoon);
        connect(dock, &QDockWidget::dockLocationChanged, this, tidySoon);
        connect(dock, &QDockWidget::topLevelChanged, this, tidySoon);
    }
    connect(&workspace, &QTabWidget::currentChanged, this,
            [this, &workspace] { setInUse(workspace.current() != nullptr); });
}

QList<QAction*> Docks::toggles() const {
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_) {
        actions << dock->toggleViewAction();
    }
    return actions;
}

void Docks::reset() {
    for (QDockWidget* dock : docks_) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
    }
    QList<QDockWidget*> fronts;
    QList<int> heights;
    QList<int> widths;
    qsizetype index = 0;
    for (const PanelKind& kind : panelKinds()) {
        QDockWidget* dock = docks_[index++];
        window_.addDockWidget(kind.area, dock);
        if (kind.isTabbed) {
            window_.tabifyDockWidget(fronts.back(), dock);
        } else {
            fronts << dock;
            heights << kind.height;
            widths << kind.width;
        }
        dock->show();
    }
    for (QDockWidget* dock : fronts) {
        dock->raise();
    }
    window_.resizeDocks(fronts, heights, Qt::Vertical);
    window_.resizeDocks(fronts, widths, Qt::Horizontal);
}

void Docks::remember() {
    preferences().setValue("docks", isInUse_ ? window_.saveState() : layout_);
}

void Docks::setInUse(bool inUse) {
    if (std::exchange(isInUse_, inUse) == inUse) {
        return;
    }
    if (!inUse) {
        layout_ = window_.saveState();
    }
    // All are shown first, so that a panel which the stored layout does not know of is not left hidden.
    for (QDockWidget* dock : docks_) {
        dock->toggleViewAction()->setEnabled(inUse);
        dock->setVisible(inUse && !dock->isFloating());
    }
    if (inUse && !window_.restoreState(layout_)) {
        reset();
    }
}

void Docks::tidyTitles() {
    for (QDockWidget* dock : docks_) {
        const bool hasTab =
            !dock->isFloating() && !std::ranges::all_of(window_.tabifiedDockWidgets(dock), &QWidget::isHidden);
        dock->titleBarWidget()->findChild<QWidget*>("dock-title")->setHidden(hasTab);
    }
    // Qt makes these bars as it needs them. A tab has no title bar to drag, so a double click stands in for it.
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setDrawBase(false);
        bar->setExpanding(false);
        disconnect(bar, &QTabBar::tabBarDoubleClicked, this, nullptr);
        connect(
            bar, &QTabBar::tabBarDoubleClicked, this, [this, bar](int index) { floatTab(bar->tabText(index)); },
            Qt::QueuedConnection);
    }
}

void Docks::floatTab(const QString& title) {
    if (const auto dock = std::ranges::find(docks_, title, &QWidget::windowTitle); dock != docks_.end()) {
        (*dock)->setFloating(true);
        // Or it would cover its old place exactly, and seem not to have moved.
        (*dock)->move((*dock)->pos() + QPoint(40, -30));
    }
}

} // namespace navkiln
