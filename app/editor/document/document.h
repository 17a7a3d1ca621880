#pragma once

#include "core/formats/level_file.h"
#include "core/level/edits/level_change.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <set>

namespace navkiln {

/// Tells one text of a file from another.
std::uint64_t fingerprintOf(std::string_view text);

/// A level that is being edited, with its undo stack and its file. Every change to the level goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// An empty path in `file` makes an untitled document.
    explicit Document(LevelFile file);
    ~Document() override;

    const Level& level() const { return level_; }
    /// A copy of the level for background jobs, which they share until it changes.
    std::shared_ptr<const Level> snapshot() const;
    /// Null when the level has never been baked. Baking is not an undo step: the hash says whether it still fits.
    const std::shared_ptr<const Bake>& bake() const { return bake_; }
    /// The file as it was opened. Every save is laid over its text, so undoing everything gives it back.
    const std::shared_ptr<const LevelFile>& original() const { return original_; }
    const QString& path() const { return path_; }
    QString title() const;
    /// Of the file as this document last read or wrote it.
    std::uint64_t fingerprint() const { return fingerprint_; }
    bool hasEdits() const { return !undoStack_.isClean() || bake_ != savedBake_; }
    /// Whether closing would lose something: edits, or a level that its file no longer holds.
    bool isModified() const { return hasEdits() || isFileReplaced_; }
    const QUndoStack& undoStack() const { return undoStack_; }
    /// The same, for a view that moves between its steps.
    QUndoStack& history() { return undoStack_; }

    /// Shows a level that cannot be edited here, or a newer version of it. From then on, every edit is refused.
    void showReadOnly(Level level);
    bool isReadOnly() const { return isReadOnly_; }
    static constexpr auto readOnlyReason =
        "This map is read in place. Edit it in the tool that made it, and it reloads here.";

    using Change = std::function<void(Level&)>;

    /// One undo step, unless nothing changes. Returns false, after emitting refused(), if `change` throws EditRefused.
    /// Consecutive edits with the same description make one step when `merge` is set.
    bool edit(const QString& description, const Change& change, bool merge = false);

    /// A gesture shows changes as they happen, and becomes one undo step when it is finished.
    /// This adds to the gesture so far.
    void extendGesture(const Change& change);
    /// This replaces the gesture so far: `change` gets the level from before it.
    void replaceGesture(const Change& change);
    void finishGesture(const QString& description);
    void cancelGesture();

    void undo();
    void redo();

    void setBake(std::shared_ptr<const Bake> bake);

    /// Takes note that `text`, made from `level` and `bake`, is now at `path`. Edits made since then stay unsaved.
    void noteSaved(const QString& path, const Level& level, std::shared_ptr<const Bake> bake, const LevelText& text);
    /// The comments that saving `text` would lose, less those that an earlier save has lost already.
    std::vector<std::string> newlyLostComments(const LevelText& text) const;

    /// Takes another version of the file as the original. It is an undo step, so the earlier level can be had back.
    void reload(LevelFile file);
    /// The shared entries as the game's definitions last had them, which tells the ones that were changed here.
    const Level& knownShared() const { return knownShared_; }
    /// Takes up newer definitions, as an undo step that is no edit of the level's file.
    void adoptDefinitions(const Level& definitions);
    /// Whether that step has been undone since.
    bool hasLeftDefinitions() const { return hasLeftDefinitions_; }
    /// Says whether the file has been changed or removed by something else.
    void setFileReplaced(bool replaced);
    /// Takes up the unsaved work of an editor that was killed, with the path and fingerprint that it had.
    void recover(const LevelFile& work, const QString& path, std::uint64_t fingerprint);

signals:
    void levelChanged(const navkiln::Level& before, const navkiln::LevelChange& change);
    void bakeChanged();
    /// The path or the modified state changed.
    void fileChanged();
    void gestureCancelled();
    void refused(const QString& reason);

private:
    class Step;
    class AdoptingStep;

    void show(Level level);
    bool tryChange(Level& level, const Change& change);

    Level level_;
    Level knownShared_;
    mutable std::shared_ptr<const Level> snapshot_;
    std::optional<Level> beforeGesture_;
    std::shared_ptr<const Bake> bake_;
    std::shared_ptr<const Bake> savedBake_;
    std::shared_ptr<const LevelFile> original_;
    QString path_;
    std::uint64_t fingerprint_;
    bool isFileReplaced_ = false;
    bool isReadOnly_ = false;
    bool hasLeftDefinitions_ = false;
    std::set<std::string> lostComments_;
    QUndoStack undoStack_;
};

} // namespace navkiln
