#pragma once

#include "core/formats/level_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <atomic>

namespace navkiln {

/// Whose work a recovery folder holds.
struct RecoveryLabel {
    QString title;
    QString path; ///< Empty for an untitled level.
    std::uint64_t fingerprint = 0;
    QString originalPath; ///< What the original's image paths are relative to.
};

/// The unsaved work of one document, on disk. It is locked while this lives, so no other editor takes it.
class RecoveryFolder {
public:
    /// A folder with a new name. Nothing is on disk before the first write.
    RecoveryFolder();
    explicit RecoveryFolder(const QString& path);
    ~RecoveryFolder();

    /// Locks and returns the folders whose editors are no longer running, the oldest first.
    static std::vector<std::shared_ptr<RecoveryFolder>> claimAbandoned();

    /// On any thread, one call at a time. `bake` and `original` may be null. Throws FileError.
    void write(const RecoveryLabel& label, const Level& level, const Bake* bake, const LevelFile* original);
    /// The files go when this does, and so never under a write that is still running.
    void discard() { isDiscarded_ = true; }

    /// An ordinary level file.
    QString workPath() const { return folder_.filePath("level.yaml"); }
    QDateTime writtenAt() const;
    RecoveryLabel label() const;
    /// The file as the document first opened it; absent for a new level. Throws FileError.
    std::optional<LevelFile> original() const;

private:
    QString labelPath() const { return folder_.filePath("label.ini"); }
    QString originalPath() const { return folder_.filePath("original.yaml"); }

    QDir folder_;
    QLockFile lock_;
    std::atomic<bool> isDiscarded_ = false;
};

} // namespace navkiln
