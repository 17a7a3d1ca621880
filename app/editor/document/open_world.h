#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"
#include "core/check/world/check_world.h"
#include "core/formats/world/world_reader.h"

#include <QTimer>

namespace navkiln {

/// A world that is being edited: the text of its file with an undo stack, its levels as their files and their open tabs
/// have them, and its findings. It follows the files on disk.
class OpenWorld : public QObject {
    Q_OBJECT

public:
    /// A version of the world with its findings, whose level numbers are that version's.
    struct Checked {
        World world;
        std::vector<WorldFinding> findings;
    };

    /// Throws FileError.
    explicit OpenWorld(QString path);
    ~OpenWorld() override;

    const QString& path() const { return path_; }
    /// With the unsaved edits of the open levels.
    const World& world() const { return world_; }
    /// As the levels' files have it.
    const WorldReading& reading() const { return reading_; }
    /// Null until the first check has run. Files that cannot be read come first, as errors.
    const std::shared_ptr<const Checked>& checked() const { return checked_; }
    bool isSettled() const { return !readingJob_.isBusy() && !checking_.isBusy(); }

    /// One undo step. Returns false, with an announcement, if `change` throws Error.
    bool edit(const QString& description, const std::function<std::string(const std::string&)>& change);
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return text_ != savedText_; }
    /// Whether another program has changed the file since it was read or saved here.
    bool isFileReplaced() const;
    /// Throws FileError.
    void save();
    /// Looks at every file now.
    void readAgain();

    /// Makes the tab one of the world's levels, now or whenever the world comes to list its file. A map that is read in
    /// place has no file of its own, and goes by `name`.
    void offer(OpenLevel& level, const std::string& name = {});
    /// Null when that level is not open.
    OpenLevel* openLevel(const std::string& name) const;

signals:
    void worldChanged();
    void findingsChanged();
    /// The undo stack or the modified state has changed.
    void fileChanged();
    /// An edit of an open level has renamed one of its markers.
    void markerRenamed(const std::string& level, const std::string& from, const std::string& to);
    /// Asks the window to show a finding of `checked()`, or to take over its walk.
    void findingRequested(const navkiln::WorldFinding& found, bool takesOver);
    void announced(const QString& message);

private:
    class Step;
    struct Offered {
        OpenLevel* level;
        std::string mapName;
    };

    void showText(const std::string& text);
    void poll();
    /// Makes world_ from reading_ and the open levels.
    void assemble();
    void takeEdits(OpenLevel& level);
    void check();

    QString path_;
    std::string text_;
    std::string savedText_;
    QUndoStack undoStack_;
    std::shared_ptr<WorldReader> reader_ = std::make_shared<WorldReader>();
    std::shared_ptr<WorldChecker> checker_ = std::make_shared<WorldChecker>();
    WorldReading reading_;
    std::optional<FileError> failure_; ///< Of the last reading, which left reading_ as it was.
    World world_;
    std::shared_ptr<const Checked> checked_;
    std::vector<Offered> offered_;
    QTimer pollTimer_;
    LatestJob polling_;
    LatestJob readingJob_;
    LatestJob checking_;
};

} // namespace navkiln
