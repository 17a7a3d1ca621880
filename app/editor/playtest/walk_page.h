#pragma once

#include "app/editor/playtest/walk_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace navkiln {

/// The level, played by its designer.
class WalkPage : public QWidget {
    Q_OBJECT

public:
    explicit WalkPage(OpenLevel& open);
    ~WalkPage() override;

    const WalkPlayer& player() const { return player_; }
    /// Of a finding that has a recordedWalk(). `step` is an index in the finding's own walk.
    void takeOver(const Finding& finding, std::optional<std::size_t> step);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeHistory();
    /// Keeps the chosen one if it is still there, or has come back.
    void listSetups();
    void beginSetup(int index);
    void followAgent();
    WalkSetup chosenSetup() const;
    void followEdits();
    void showState();

    OpenLevel& open_;
    WalkPlayer player_;
    WalkView* view_;
    std::vector<WalkSetup> setups_;
    QString chosenTitle_; ///< Empty until a walk has begun.
    QComboBox* setup_ = nullptr;
    QLabel* outlookIcon_ = nullptr;
    QLabel* outlook_ = nullptr;
    QPushButton* rescue_ = nullptr;
    QLabel* cost_ = nullptr;
    QLabel* keys_ = nullptr;
    QLabel* news_ = nullptr;
    QSlider* history_ = nullptr;
    QLabel* moves_ = nullptr;
};

} // namespace navkiln
