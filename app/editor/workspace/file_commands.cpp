#include "app/editor/workspace/file_commands.h"

#include "app/editor/document/baker.h"
#include "app/editor/exchange/exchange_commands.h"
#include "app/editor/forms/grid_titles.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/preferences.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/formats/import/importers.h"
#include "core/formats/world/file_kinds.h"
#include "core/formats/world/starter_world.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_level.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSpinBox>

namespace navkiln {
namespace {

constexpr auto levelFilter = "Levels (*.yaml *.yml);;All files (*)";

template <typename Work>
auto withBusyCursor(const Work& work) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    return work();
}

QSpinBox* sideBox(const QString& name, int cells) {
    QSpinBox* box = spinBox(name, 1, maxGridSide, cells);
    box->setSuffix(" cells");
    return box;
}

/// Absent when the designer cancels. It offers the grid and size of `model`, which may be null.
std::optional<Level> askForNewLevel(QWidget& parent, const Definitions* definitions, const Level* model) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("New level");
    auto* name = new QLineEdit;
    name->setPlaceholderText("Untitled");
    auto* topology = new QComboBox;
    topology->addItems(gridTitles());
    topology->setCurrentIndex(static_cast<int>(model != nullptr ? model->grid.topology : Topology::Square8));
    QSpinBox* width = sideBox("width", model != nullptr ? model->grid.width : 48);
    QSpinBox* height = sideBox("height", model != nullptr ? model->grid.height : 32);

    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(10);
    form->addRow("&Name", name);
    form->addRow("&Grid", topology);
    form->addRow("&Width", width);
    form->addRow("&Height", height);
    auto* shares = new QCheckBox("Start with the game's shared &definitions", &dialog);
    shares->setChecked(definitions != nullptr);
    shares->setHidden(definitions == nullptr);
    if (definitions != nullptr) {
        shares->setToolTip(plainTip(QDir::toNativeSeparators(definitions->path)));
        form->addRow(shares);
    }
    form->addRow(dialogButtons(dialog, "Create"));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto grid = static_cast<Topology>(topology->currentIndex());
    Level made = definitions != nullptr && shares->isChecked()
                     ? newLevel(grid, width->value(), height->value(), definitions->entries)
                     : newLevel(grid, width->value(), height->value());
    made.name = name->text().trimmed().toStdString();
    return made;
}

} // namespace

FileCommands::FileCommands(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), worlds_(new WorldCommands(workspace)) {
    connect(&workspace, &QTabWidget::tabCloseRequested, this,
            [this](int index) { workspace_.tabAt(index) != nullptr ? close(*workspace_.tabAt(index)) : closeWorld(); });
    connect(&workspace, &Workspace::tabAdded, this, [this](LevelTab& tab) {
        connect(
            &tab.open(), &OpenLevel::reimportRequested, &tab,
            [this, &tab] { reimportWithDialog(workspace_, tab.open()); }, Qt::QueuedConnection);
        connect(&tab.saver(), &Saver::saved, this, [this](const QString& path) { listAsRecent(path, true); });
        const Baker& baker = tab.open().baker();
        connect(&baker, &Baker::baked, this,
                [this, &tab](const std::optional<LevelText>& text) { onBaked(tab, text); });
        connect(&baker, &Baker::failed, this, [this, &tab](const QString& reason) {
            whenDesignerIsFree(tab, [this, reason, title = tab.document().title()] {
                ask(&workspace_, QMessageBox::Warning, title + " could not be baked. Its file is unchanged.", reason);
            });
        });
    });
}

void FileCommands::createLevel() {
    std::shared_ptr<const Definitions> definitions;
    try {
        definitions = findDefinitions(likelyFolder());
    } catch (const FileError& error) {
        ask(&workspace_, QMessageBox::Warning, "The new level cannot start with the shared definitions.", error.what());
    }
    LevelTab* front = workspace_.current();
    try {
        if (const std::optional<Level> level =
                askForNewLevel(workspace_, definitions.get(), front != nullptr ? &front->open().level() : nullptr)) {
            workspace_.add({.level = *level});
        }
    } catch (const EditRefused& refusal) {
        ask(&workspace_, QMessageBox::Warning, "The level could not be made.", refusal.what());
    }
}

void FileCommands::openFolderAsWorld() try {
    const QString folder = likelyFolder();
    const QString path = QDir(folder).absoluteFilePath("world.yaml");
    if (!QFileInfo::exists(path)) {
        const StarterWorld starter = withBusyCursor([&] { return starterWorld(folder, path, {}); });
        PlainMessage box(&workspace_, QMessageBox::Question,
                         "Make a world of the " + countText(starter.levelCount, "level") + " under this folder?",
                         QDir::toNativeSeparators(path) + " will list them, so that portals can join them.\n\n" +
                             textsOf(starter.notes).join(' '));
        if (box.choose({{QMessageBox::Ok, "&Make It"}, {QMessageBox::Cancel, "Cancel"}}) != QMessageBox::Ok) {
            return;
        }
        writeFile(path, starter.text);
    }
    open(path);
} catch (const FileError& error) {
    ask(&workspace_, QMessageBox::Warning, "The world could not be made.", error.what());
}

void FileCommands::chooseAndOpen() {
    for (const QString& path : QFileDialog::getOpenFileNames(&workspace_, "Open a level or a world, or import a map",
                                                             likelyFolder(), openableFilter())) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    if (LevelTab* already = workspace_.tabOf(path)) {
        workspace_.setCurrentWidget(already);
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (kindOfFile(absolute) == FileKind::World) {
        return openWorld(absolute);
    }
    if (importerFor(absolute) != nullptr) {
        if (const std::optional<Level> level = importWithDialog(workspace_, absolute)) {
            workspace_.add({.level = *level}).document().setFileReplaced(true);
        }
        return;
    }
    try {
        withBusyCursor([&] { workspace_.add(readLevelFile(absolute)); });
        listAsRecent(absolute, true);
    } catch (const FileError& error) {
        if (!QFileInfo::exists(absolute)) {
            listAsRecent(absolute, false);
        }
        ask(&workspace_, QMessageBox::Warning, "The level could not be opened.", error.what());
    }
}

void FileCommands::openWorld(const QString& path) try {
    if (WorldTab* already = workspace_.world();
        already != nullptr && QFileInfo(already->open().path()) == QFileInfo(path)) {
        workspace_.setCurrentWidget(already);
    } else if (closeWorld()) {
        withBusyCursor([&] { workspace_.addWorld(QDir::cleanPath(path)); });
        listAsRecent(path, true);
    }
} catch (const FileError& error) {
    ask(&workspace_, QMessageBox::Warning, "The world could not be opened.", error.what());
}

bool FileCommands::closeWorld() {
    const bool mayGo = worlds_->mayClose();
    if (mayGo && workspace_.world() != nullptr) {
        workspace_.discardWorld();
    }
    return mayGo;
}

bool FileCommands::save(LevelTab& tab) {
    return tab.saver().path().isEmpty() ? saveAs(tab) : saveTo(tab, tab.saver().path());
}

bool FileCommands::saveAs(LevelTab& tab) {
    const Document& document = tab.document();
    QFileDialog dialog(&workspace_, "Save the level", likelyFolder(), levelFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile(document.path().isEmpty() ? document.title().toLower().replace(' ', '-').remove('/') + ".yaml"
                                                : document.path());
    return dialog.exec() == QDialog::Accepted && saveTo(tab, dialog.selectedFiles().front());
}

bool FileCommands::saveAll() {
    for (int index = 0; index < workspace_.count(); ++index) {
        LevelTab* tab = workspace_.tabAt(index);
        if (tab == nullptr || !tab->document().isModified()) {
            continue;
        }
        if (tab->saver().path().isEmpty()) {
            // So that the designer sees which level is to be named.
            workspace_.setCurrentWidget(tab);
        }
        if (!save(*tab) || !tab->saver().wait()) {
            return false;
        }
    }
    return workspace_.world() == nullptr || !workspace_.world()->open().isModified() || worlds_->save();
}

bool FileCommands::saveTo(LevelTab& tab, const QString& path) {
    if (const LevelTab* other = workspace_.tabOf(path); other != nullptr && other != &tab) {
        ask(&workspace_, QMessageBox::Warning, QFileInfo(path).fileName() + " is open in another tab.",
            "Close that tab first, or choose another name. Nothing was saved.");
        return false;
    }
    tab.saver().start(path);
    return true;
}

void FileCommands::onBaked(LevelTab& tab, const std::optional<LevelText>& text) {
    const Document& document = tab.document();
    const QString baked = "Baked " + countText(document.bake()->fields.size(), "field") + " and " +
                          countText(document.bake()->routes.size(), "route");
    const auto state = [&document] {
        return std::tuple(document.level(), document.bake(), document.path(), document.original());
    };
    // Saving may have to ask something.
    whenDesignerIsFree(tab, [&tab, &document, text, baked, state, atBake = state()] {
        const QString news = baked + " into " + document.title() + ".";
        if (!text || state() != atBake || tab.saver().path() != document.path()) {
            emit tab.open().announced(baked + ". Save to put the bake in the file.");
        } else if (document.isModified() || tab.saver().isBusy()) {
            tab.saver().start(document.path(), text, news);
        } else {
            emit tab.open().announced(news);
        }
    });
}

bool FileCommands::mayDropDrafts(LevelTab& tab) {
    const QString owners = draftOwnersText(tab.open());
    if (owners.isEmpty()) {
        return true;
    }
    workspace_.setCurrentWidget(&tab);
    PlainMessage box(&workspace_, QMessageBox::Warning, "The properties typed for " + owners + " are not applied.",
                     "Closing " + tab.document().title() + " will lose them. Cancel to mend them in the inspector.");
    return box.choose({{QMessageBox::Cancel, "Cancel"}, {QMessageBox::Discard, "&Discard Them"}}) ==
           QMessageBox::Discard;
}

bool FileCommands::mayClose(LevelTab& tab) {
    // A value that is still being typed is an edit once its box loses the focus.
    workspace_.currentWidget()->setFocus();
    if ((tab.saver().isBusy() && !tab.saver().wait()) || !mayDropDrafts(tab)) {
        return false;
    }
    if (!tab.document().isModified()) {
        return true;
    }
    workspace_.setCurrentWidget(&tab);
    const auto answer = askToSave(workspace_, tab.document().title());
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab) && tab.saver().wait());
}

bool FileCommands::close(LevelTab& tab) {
    if (!mayClose(tab)) {
        return false;
    }
    workspace_.discard(tab);
    return true;
}

bool FileCommands::closeAll() {
    for (int index = 0; index < workspace_.count(); ++index) {
        if (workspace_.tabAt(index) != nullptr && !mayClose(*workspace_.tabAt(index))) {
            return false;
        }
    }
    if (!closeWorld()) {
        return false;
    }
    while (LevelTab* tab = workspace_.current()) {
        workspace_.discard(*tab);
    }
    return true;
}

void FileCommands::forgetRecentFiles() {
    rememberRecentFiles({});
    emit recentFilesChanged();
}

void FileCommands::listAsRecent(const QString& path, bool isListed) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    if (isListed) {
        paths.prepend(path);
    }
    rememberRecentFiles(paths);
    emit recentFilesChanged();
}

QString FileCommands::likelyFolder() const {
    if (workspace_.currentWorld() != nullptr) {
        return QFileInfo(workspace_.currentWorld()->open().path()).path();
    }
    LevelTab* tab = workspace_.current();
    const QString path =
        tab == nullptr || tab->document().path().isEmpty() ? recentFiles().value(0) : tab->document().path();
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

} // namespace navkiln
