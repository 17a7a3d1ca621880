#pragma once

#include "app/editor/workspace/file_commands.h"

#include <QMainWindow>

namespace navkiln {

class Docks;
class Shortcuts;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }
    FileCommands& files() const { return *files_; }
    Docks& docks() const { return *docks_; }
    Shortcuts& shortcuts() const { return *shortcuts_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Workspace* workspace_;
    FileCommands* files_;
    Docks* docks_;
    Shortcuts* shortcuts_;
};

} // namespace navkiln
