#include "app/editor/window/main_window.h"

#include "app/editor/panels/panel_kinds.h"
#include "app/editor/window/menus.h"
#include "app/editor/window/status_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>

namespace navkiln {

MainWindow::MainWindow() : workspace_(new Workspace), files_(new FileCommands(*workspace_)) {
    setWindowIcon(QIcon(":/icons/app.svg"));
    setCentralWidget(workspace_);
    setStatusBar(new StatusBar(*workspace_));
    resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(4, 32)));
    addDocks();
    addMenus(*this, *new Actions(*this, *workspace_), *files_);
    connect(workspace_, &Workspace::stateChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow() {
    // Tabs go first, because their panels sit in the docks.
    while (LevelTab* tab = workspace_->current()) {
        workspace_->discard(*tab);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->closeAll());
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QList<QDockWidget*> docks;
    QList<int> heights;
    QList<int> widths;
    for (const PanelKind& kind : panelKinds()) {
        auto* dock = new QDockWidget(kind.title, this);
        auto* panels = new QStackedWidget;
        dock->setObjectName(QString(kind.name) + "-dock");
        dock->setWidget(panels);
        addDockWidget(kind.area, dock);
        connect(workspace_, &Workspace::tabAdded, panels,
                [panels, &kind](LevelTab& tab) { panels->addWidget(tab.panel(kind.name)); });
        connect(workspace_, &QTabWidget::currentChanged, panels, [this, panels, &kind] {
            if (const LevelTab* tab = workspace_->current()) {
                panels->setCurrentWidget(tab->panel(kind.name));
            }
        });
        if (kind.isTabbed) {
            tabifyDockWidget(docks.back(), dock);
            docks.back()->raise();
            continue;
        }
        docks << dock;
        heights << kind.height;
        widths << (kind.area == Qt::LeftDockWidgetArea ? 210 : 250);
    }
    resizeDocks(docks, heights, Qt::Vertical);
    resizeDocks(docks, widths, Qt::Horizontal);
}

void MainWindow::showTitle() {
    LevelTab* tab = workspace_->current();
    setWindowTitle(tab == nullptr ? "Navkiln" : tab->document().title() + "[*] – Navkiln");
    setWindowModified(tab != nullptr && tab->document().isModified());
}

} // namespace navkiln
