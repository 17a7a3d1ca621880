#pragma once

#include "app/editor/panels/world_problems.h"
#include "app/editor/world/world_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace navkiln {

/// A world in the window: its levels as a list and as a map, over its problems.
class WorldTab : public QWidget {
    Q_OBJECT

public:
    /// Throws FileError.
    explicit WorldTab(const QString& path);
    ~WorldTab() override;

    OpenWorld& open() { return open_; }
    WorldView& view() const { return *view_; }

signals:
    void openRequested(const std::string& level);
    void renameRequested(const std::string& level);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLevelList();
    void showFindings();
    void showLevels();
    void offerMenu(const std::string& level, QPoint position);

    OpenWorld open_;
    WorldView* view_ = new WorldView(open_);
    QLineEdit* filter_ = new QLineEdit;
    QListWidget* levels_ = new QListWidget;
    QLabel* summary_;
    WorldProblems* problems_ = new WorldProblems;
};

} // namespace navkiln
