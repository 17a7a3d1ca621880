#pragma once

#include "app/editor/workspace/workspace.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace navkiln {

/// The tool's hint or the latest news, the cell under the pointer, the problem count and the state of the bake.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void watch(LevelTab& tab);
    void showState();
    void showCell(LevelTab& tab, std::optional<Cell> cell);

    Workspace& workspace_;
    QLabel* message_;
    QTimer newsTimer_;
    QLabel* cell_;
    std::optional<Cell> hovered_;
    QToolButton* problems_;
    QToolButton* bake_;
    QProgressBar* progress_;
};

} // namespace navkiln
