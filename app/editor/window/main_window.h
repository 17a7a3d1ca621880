#pragma once

#include "app/editor/window/file_commands.h"

#include <QMainWindow>

namespace navkiln {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }
    FileCommands& files() const { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    void showTitle();

    Workspace* workspace_;
    FileCommands* files_;
};

} // namespace navkiln
