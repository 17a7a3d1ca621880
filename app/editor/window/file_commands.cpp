#include "app/editor/window/file_commands.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/widgets.h"
#include "app/editor/window/new_level_dialog.h"
#include "app/render/text.h"

#include <QFileDialog>

namespace navkiln {
namespace {

constexpr auto levelFilter = "Levels (*.yaml *.yml);;All files (*)";

} // namespace

FileCommands::FileCommands(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &QTabWidget::tabCloseRequested, this, [this](int index) { close(*workspace_.tabAt(index)); });
    connect(&workspace, &Workspace::tabAdded, this, [this](LevelTab& tab) {
        const Baker& baker = tab.open().baker();
        connect(&baker, &Baker::baked, this,
                [this, &tab](const std::optional<LevelText>& text) { onBaked(tab, text); });
        connect(&baker, &Baker::failed, this, [this](const QString& reason) {
            ask(&workspace_, QMessageBox::Warning, "The level could not be baked. Its file is unchanged.", reason);
        });
    });
}

void FileCommands::createLevel() {
    if (NewLevelDialog dialog(&workspace_); dialog.exec() == QDialog::Accepted) {
        workspace_.add({.level = dialog.level()});
    }
}

void FileCommands::chooseAndOpen() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(&workspace_, "Open a level", likelyFolder(), levelFilter)) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    if (LevelTab* already = workspace_.tabOf(path)) {
        workspace_.setCurrentWidget(already);
        return;
    }
    try {
        workspace_.add(readLevelFile(QFileInfo(path).absoluteFilePath()));
    } catch (const FileError& error) {
        ask(&workspace_, QMessageBox::Warning, "The level could not be opened.", error.what());
    }
}

bool FileCommands::save(LevelTab& tab) {
    return tab.document().path().isEmpty() ? saveAs(tab) : saveTo(tab, tab.document().path());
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

bool FileCommands::saveTo(LevelTab& tab, const QString& path, const std::optional<LevelText>& prepared) {
    Document& document = tab.document();
    document.cancelGesture();
    try {
        const LevelText saved =
            prepared ? *prepared : levelText(document.level(), document.bake().get(), path, document.original().get());
        document.save(path, saved.text);
    } catch (const FileError& error) {
        ask(&workspace_, QMessageBox::Warning, "The level could not be saved. The file on disk is as it was.",
            error.what());
        return false;
    }
    emit tab.open().announced("Saved " + document.title() + ".");
    return true;
}

void FileCommands::onBaked(LevelTab& tab, const std::optional<LevelText>& text) {
    const Document& document = tab.document();
    const QString baked = "Baked " + countText(document.bake()->fields.size(), "field") + " and " +
                          countText(document.bake()->routes.size(), "route");
    if (!text) {
        emit tab.open().announced(baked + ". Save to put the bake in the file.");
    } else if (!document.isModified() || saveTo(tab, document.path(), text)) {
        emit tab.open().announced(baked + " into " + document.title() + ".");
    }
}

bool FileCommands::close(LevelTab& tab) {
    if (tab.document().isModified()) {
        workspace_.setCurrentWidget(&tab);
        const auto answer =
            ask(&workspace_, QMessageBox::Question, tab.document().title() + " has unsaved changes.",
                "Save them before closing?", QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save(tab))) {
            return false;
        }
    }
    workspace_.discard(tab);
    return true;
}

bool FileCommands::closeAll() {
    while (workspace_.current() != nullptr && close(*workspace_.current())) {
    }
    return workspace_.count() == 0;
}

QString FileCommands::likelyFolder() const {
    LevelTab* tab = workspace_.current();
    return tab == nullptr || tab->document().path().isEmpty() ? QDir::currentPath()
                                                              : QFileInfo(tab->document().path()).path();
}

} // namespace navkiln
