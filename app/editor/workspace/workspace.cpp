#include "app/editor/workspace/workspace.h"

#include "app/editor/document/baker.h"
#include "app/editor/document/live_answers.h"
#include "app/editor/style/icons.h"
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
        const QString open = tabAt(index) != nullptr ? tabAt(index)->document().path() : QString();
        // Qt finds any two missing files equal.
        const QFileInfo wanted(path);
        if (!open.isEmpty() && (wanted.exists() ? QFileInfo(open) == wanted : open == wanted.absoluteFilePath())) {
            return tabAt(index);
        }
    }
    return nullptr;
}

LevelTab& Workspace::add(LevelFile file, bool inFront) {
    LevelTab& tab = adopt(new LevelTab(std::move(file)), inFront);
    if (world_ != nullptr) {
        world_->open().offer(tab.open());
    }
    return tab;
}

LevelTab& Workspace::addMap(const WorldLevel& map) {
    auto* tab = new LevelTab({.level = *map.level});
    tab->document().showReadOnly(*map.level);
    tab->open().choose([&](Choices& choices) {
        choices.tool = "pointer";
        choices.style = MapRenderer().fittingStyle(*map.level);
    });
    world_->open().offer(tab->open(), map.name);
    return adopt(tab, true);
}

WorldTab& Workspace::addWorld(const QString& path) {
    world_ = new WorldTab(path);
    for (int index = 0; index < count(); ++index) {
        world_->open().offer(tabAt(index)->open());
    }
    const auto showTitle = [this] {
        const OpenWorld& open = world_->open();
        setTabText(indexOf(world_), plainCaption(QFileInfo(open.path()).fileName()) + (open.isModified() ? "*" : ""));
        emit stateChanged();
    };
    connect(&world_->open(), &OpenWorld::fileChanged, this, showTitle);
    emit worldAdded(*world_);
    append(world_, true);
    setTabIcon(indexOf(world_), icon("portal"));
    setTabToolTip(indexOf(world_), plainTip(QDir::toNativeSeparators(path)));
    showTitle();
    return *world_;
}

void Workspace::discardWorld() {
    for (int index = count() - 1; index >= 0; --index) {
        if (LevelTab* tab = tabAt(index); tab != nullptr && tab->document().isReadOnly()) {
            discard(*tab);
        }
    }
    WorldTab* tab = std::exchange(world_, nullptr);
    removeTab(indexOf(tab));
    delete tab;
}

void Workspace::append(QWidget* tab, bool inFront) {
    const int index = addTab(tab, {});
    QToolButton* close = closeButton("close-tab", "Close", [this, tab] { emit tabCloseRequested(indexOf(tab)); });
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    if (inFront) {
        setCurrentIndex(index);
        tab->setFocus();
    }
}

LevelTab& Workspace::adopt(LevelTab* tab, bool inFront) {
    const Document& document = tab->document();
    const auto showTitle = [this, tab, &document] {
        setTabText(indexOf(tab), plainCaption(document.title()) + (document.isModified()   ? "*"
                                                                   : document.isReadOnly() ? " (view)"
                                                                                           : ""));
        setTabToolTip(indexOf(tab), plainTip(QDir::toNativeSeparators(document.path())));
        emit stateChanged();
    };
    connect(&document, &Document::fileChanged, this, showTitle);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, showTitle);
    connect(&tab->open(), &OpenLevel::choicesChanged, this, &Workspace::stateChanged);
    connect(&tab->open().answers(), &LiveAnswers::findingsChanged, this, &Workspace::stateChanged);
    connect(&tab->open().baker(), &Baker::busyChanged, this, &Workspace::stateChanged);
    emit tabAdded(*tab);
    append(tab, inFront);
    showTitle();
    return *tab;
}

void Workspace::discard(LevelTab& tab) {
    removeTab(indexOf(&tab));
    delete &tab;
}

} // namespace navkiln
