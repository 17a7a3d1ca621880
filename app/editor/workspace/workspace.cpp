#include "app/editor/workspace/workspace.h"

#include "app/editor/document/baker.h"
#include "app/editor/document/live_answers.h"
#include "app/editor/style/widgets.h"

#include <QDir>
#include <QFileInfo>
#include <QTabBar>

namespace navkiln {

Workspace::Workspace() {
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    setMovable(true);
    connect(this, &QTabWidget::currentChanged, this, &Workspace::stateChanged);
}

LevelTab* Workspace::tabOf(const QString& path) const {
    for (int index = 0; index < count(); ++index) {
        const QString& open = tabAt(index)->document().path();
        // Qt finds any two missing files equal.
        const QFileInfo wanted(path);
        if (!open.isEmpty() && (wanted.exists() ? QFileInfo(open) == wanted : open == wanted.absoluteFilePath())) {
            return tabAt(index);
        }
    }
    return nullptr;
}

LevelTab& Workspace::add(LevelFile file) {
    auto* tab = new LevelTab(std::move(file));
    const Document& document = tab->document();
    const auto showTitle = [this, tab, &document] {
        setTabText(indexOf(tab), plainCaption(document.title()) + (document.isModified() ? "*" : ""));
        setTabToolTip(indexOf(tab), plainTip(QDir::toNativeSeparators(document.path())));
        emit stateChanged();
    };
    connect(&document, &Document::fileChanged, this, showTitle);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, showTitle);
    connect(&tab->open(), &OpenLevel::choicesChanged, this, &Workspace::stateChanged);
    connect(&tab->open().answers(), &LiveAnswers::findingsChanged, this, &Workspace::stateChanged);
    connect(&tab->open().baker(), &Baker::busyChanged, this, &Workspace::stateChanged);
    emit tabAdded(*tab);
    setCurrentIndex(addTab(tab, {}));
    QToolButton* close = closeButton("close-tab", "Close", [this, tab] { emit tabCloseRequested(indexOf(tab)); });
    tabBar()->setTabButton(indexOf(tab), QTabBar::RightSide, close);
    showTitle();
    tab->setFocus();
    return *tab;
}

void Workspace::discard(LevelTab& tab) {
    removeTab(indexOf(&tab));
    delete &tab;
}

} // namespace navkiln
