#pragma once

#include "app/editor/playtest/crowd_figures.h"
#include "app/editor/playtest/crowd_view.h"
#include "app/editor/playtest/player_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace navkiln {

/// A crowd with its settings, its counts and its arrivals.
class CrowdPage : public QWidget {
    Q_OBJECT

public:
    explicit CrowdPage(OpenLevel& open);
    ~CrowdPage() override;

    CrowdPlayer& player() { return player_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSettings();
    QLayout* makeTransport();
    QLayout* makeFigures();
    void onLevelChanged(const Level& before, const LevelChange& change);
    CrowdSetup chosenSetup() const;
    void restart();
    void showHint();
    void showFigures();

    OpenLevel& open_;
    CrowdPlayer player_;
    CrowdView* view_;
    QComboBox* field_ = nullptr;
    QSpinBox* units_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QComboBox* marching_ = nullptr;
    QComboBox* avoidance_ = nullptr;
    QComboBox* routing_ = nullptr;
    QCheckBox* guards_ = nullptr;
    QLabel* progress_ = nullptr;

    QLabel* jamKey_ = nullptr;
    QComboBox* mouse_ = nullptr;
    CrowdFigures* figures_ = new CrowdFigures;
    bool needsRestart_ = true;
};

} // namespace navkiln
