#pragma once

#include "app/editor/workspace/world_commands.h"

namespace navkiln {

/// Opens, saves and closes levels, with the questions and error dialogs that go with that.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(Workspace& workspace);

    void createLevel();
    /// Opens the world file in the folder of the level in front, which is made first if there is none.
    void openFolderAsWorld();
    void chooseAndOpen();
    void open(const QString& path);

    /// Each returns false if the designer cancelled, or it failed. A save only starts here: see Saver.
    bool save(LevelTab& tab);
    bool saveAs(LevelTab& tab);
    /// Every level with edits, and the world. It waits for each, and stops at the first that is not saved.
    bool saveAll();
    bool close(LevelTab& tab);
    bool closeWorld();
    /// Closes no tab unless it can close them all.
    bool closeAll();

    void forgetRecentFiles();
    WorldCommands& worlds() const { return *worlds_; }

signals:
    void recentFilesChanged();

private:
    void openWorld(const QString& path);
    bool saveTo(LevelTab& tab, const QString& path);
    void onBaked(LevelTab& tab, const std::optional<LevelText>& text);
    bool mayDropDrafts(LevelTab& tab);
    bool mayClose(LevelTab& tab);
    void listAsRecent(const QString& path, bool isListed);
    QString likelyFolder() const;

    Workspace& workspace_;
    WorldCommands* worlds_;
};

} // namespace navkiln
