#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/playtest/player_widgets.h"
#include "app/editor/playtest/search_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace navkiln {

/// Two searches side by side on one query, replayed step for step.
class SearchLab : public QWidget {
    Q_OBJECT

public:
    explicit SearchLab(OpenLevel& open);

    /// Races Dijkstra against A* at that weight.
    void showQuery(Cell start, Cell goal, double weight);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        SearchView* view;
        QComboBox* algorithm;
        QLabel* cost;
        QLabel* work;
        std::shared_ptr<LaneMemory> memory;
    };
    struct Outcome {
        Path cheapest;
        std::array<ShadedLane, 2> lanes;
    };

    QLayout* makeWeightBar();
    QLayout* makeSide(int column);
    QLayout* makeTransport();
    void listDoors();
    void race();
    void showOutcome(Outcome outcome);
    void showResults();
    void showStep();

    OpenLevel& open_;
    LabScene scene_;
    double weight_;
    double cheapestCost_ = 0;
    bool followsMarkers_ = true;
    std::array<Side, 2> sides_{};
    QSlider* weightSlider_ = nullptr;
    QLabel* weightLabel_ = nullptr;
    QPushButton* doors_ = nullptr;
    PlayButton* play_ = nullptr;
    QSlider* scrubber_ = nullptr;
    QLabel* stepLabel_ = nullptr;
    double stepsDue_ = 0;
    LatestJob job_;
};

} // namespace navkiln
