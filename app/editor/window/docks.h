#pragma once

#include "app/editor/workspace/workspace.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

namespace navkiln {

/// One dock for each kind of panel, showing the current tab's. They are put away while no level is open.
class Docks : public QObject {
public:
    Docks(QMainWindow& window, Workspace& workspace);

    /// An action for each dock, which shows and hides it.
    QList<QAction*> toggles() const;
    void reset();
    /// Stores the layout for the next run.
    void remember();

private:
    void setInUse(bool inUse);
    void tidyTitles();
    void floatTab(const QString& title);

    QMainWindow& window_;
    QList<QDockWidget*> docks_; ///< In the order of panelKinds().
    QByteArray layout_;         ///< As it was when the docks were put away; empty before there was one.
    bool isInUse_ = false;
    QTimer tidyTimer_;
};

} // namespace navkiln
