#include "app/editor/workspace/recovery_offer.h"

#include "app/editor/document/autosave.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"

namespace navkiln {
namespace {

void recover(Workspace& workspace, const std::shared_ptr<RecoveryFolder>& folder) try {
    const RecoveryLabel label = folder->label();
    const LevelFile work = parseSelfContained(readFile(folder->workPath()), folder->workPath());
    // Two editors may have had the same file open. The second to be recovered is untitled.
    const QString path = workspace.tabOf(label.path) == nullptr ? label.path : QString();
    LevelTab& tab = workspace.add(folder->original().value_or(LevelFile{.level = work.level}));
    tab.document().recover(work, path, label.fingerprint);
    tab.autosave().adopt(folder);
    emit tab.open().announced("Recovered " + label.title + ". Save to keep it.");
} catch (const FileError& error) {
    ask(&workspace, QMessageBox::Warning, folder->label().title + " could not be recovered. Its copy has been kept.",
        error.what());
}

} // namespace

void offerRecovery(Workspace& workspace) {
    const auto folders = RecoveryFolder::claimAbandoned();
    if (folders.empty()) {
        return;
    }
    QStringList lines;
    for (const auto& folder : folders) {
        lines << folder->label().title + ", as of " +
                     QLocale(QLocale::English).toString(folder->writtenAt(), "d MMM, HH:mm");
    }
    PlainMessage box(workspace.window(), QMessageBox::Question, "Navkiln ended unexpectedly, with unsaved work.",
                     "These levels can be recovered. No file changes until you save.");
    box.list(lines);
    const auto answer = box.choose(
        {{QMessageBox::Open, "&Recover"}, {QMessageBox::Discard, "&Discard"}, {QMessageBox::Cancel, "Not Now"}});
    for (const auto& folder : folders) {
        if (answer == QMessageBox::Open) {
            recover(workspace, folder);
        } else if (answer == QMessageBox::Discard) {
            folder->discard();
        }
    }
}

} // namespace navkiln
