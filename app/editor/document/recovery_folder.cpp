#include "app/editor/document/recovery_folder.h"

#include "app/editor/document/home_folder.h"

#include <QSettings>
#include <QUuid>

namespace navkiln {
namespace {

QDir recoveryRoot() {
    return homeFolder(QStandardPaths::AppLocalDataLocation).filePath("recovery");
}

} // namespace

RecoveryFolder::RecoveryFolder()
    : RecoveryFolder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryFolder::RecoveryFolder(const QString& path) : folder_(path), lock_(path + ".lock") {
    // Only the death of its process frees a lock, however old it is.
    lock_.setStaleLockTime(0);
}

RecoveryFolder::~RecoveryFolder() {
    if (isDiscarded_) {
        folder_.removeRecursively();
    }
}

std::vector<std::shared_ptr<RecoveryFolder>> RecoveryFolder::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryFolder>> claimed;
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        auto folder = std::make_shared<RecoveryFolder>(entry.filePath());
        if (!folder->lock_.tryLock()) {
            continue;
        }
        if (QFileInfo::exists(folder->workPath())) {
            claimed.push_back(std::move(folder));
        } else {
            folder->discard();
        }
    }
    return claimed;
}

void RecoveryFolder::write(const RecoveryLabel& label, const Level& level, const Bake* bake,
                           const LevelFile* original) {
    // The lock comes before the folder, or an editor that is starting could claim it.
    const bool isOurs = lock_.isLocked() || (QDir().mkpath(QFileInfo(folder_.path()).path()) && lock_.tryLock());
    if (!isOurs || !QDir().mkpath(folder_.path())) {
        throw FileError(folder_.path(), 0, "the folder cannot be made");
    }
    if (original != nullptr && !QFileInfo::exists(originalPath())) {
        writeFile(originalPath(), original->text);
    }
    QSettings file(labelPath(), QSettings::IniFormat);
    file.setValue("title", label.title);
    file.setValue("path", label.path);
    file.setValue("fingerprint", QString::number(label.fingerprint));
    file.setValue("original_path", label.originalPath);
    file.sync();
    // Last, so that a folder with a level in it is complete.
    writeFile(workPath(), selfContainedText(level, bake, workPath()));
}

QDateTime RecoveryFolder::writtenAt() const {
    return QFileInfo(workPath()).lastModified();
}

RecoveryLabel RecoveryFolder::label() const {
    const QSettings file(labelPath(), QSettings::IniFormat);
    return {file.value("title", "Untitled").toString(), file.value("path").toString(),
            file.value("fingerprint").toULongLong(), file.value("original_path").toString()};
}

std::optional<LevelFile> RecoveryFolder::original() const {
    if (!QFileInfo::exists(originalPath())) {
        return std::nullopt;
    }
    return parseLevelFile(readFile(originalPath()), label().originalPath);
}

} // namespace navkiln
