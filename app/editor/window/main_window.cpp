#include "app/editor/window/main_window.h"

#include "app/editor/actions/shortcuts.h"
#include "app/editor/style/preferences.h"
#include "app/editor/window/docks.h"
#include "app/editor/window/window_parts.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>

namespace navkiln {
namespace {

QStringList droppedFiles(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : workspace_(new Workspace), files_(new FileCommands(*workspace_)) {
    applyTheme(rememberedTheme());
    setWindowIcon(QIcon(":/icons/app.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* pages = new QStackedWidget;
    pages->addWidget(makeWelcomeView(*workspace_, *files_));
    pages->addWidget(workspace_);
    connect(workspace_, &QTabWidget::currentChanged, pages,
            [pages](int tab) { pages->setCurrentIndex(tab < 0 ? 0 : 1); });
    setCentralWidget(pages);
    setStatusBar(makeStatusBar(*workspace_));
    if (!restoreGeometry(preferences().value("geometry").toByteArray())) {
        // Less the frame, whose size is not known until the window is shown.
        resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(8, 40)));
    }
    docks_ = new Docks(*this, *workspace_);
    auto* actions = new Actions(
        *this, [this] { return workspace_->current() != nullptr ? &workspace_->current()->open() : nullptr; });
    connect(workspace_, &Workspace::stateChanged, actions, &Actions::stateChanged);
    addMenus(*this, *actions);
    shortcuts_ = new Shortcuts(*this);
    connect(workspace_, &Workspace::stateChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow() {
    // Tabs go first, because their panels sit in the docks.
    if (workspace_->world() != nullptr) {
        workspace_->discardWorld();
    }
    while (LevelTab* tab = workspace_->current()) {
        workspace_->discard(*tab);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    docks_->remember();
    preferences().setValue("geometry", saveGeometry());
    event->setAccepted(files_->closeAll());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, because the program that the files came from waits for this to return, and opening may show a dialog.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event)] {
        for (const QString& path : paths) {
            files_->open(path);
        }
    });
}

void MainWindow::showTitle() {
    LevelTab* tab = workspace_->current();
    WorldTab* world = workspace_->currentWorld();
    QString title = tab != nullptr     ? tab->document().title()
                    : world != nullptr ? QFileInfo(world->open().path()).fileName()
                                       : QString();
    setWindowTitle(title.isEmpty() ? "Navkiln" : title.replace("[*]", "[*][*]") + "[*] – Navkiln");
    setWindowModified(tab != nullptr ? tab->document().isModified() : world != nullptr && world->open().isModified());
}

} // namespace navkiln
