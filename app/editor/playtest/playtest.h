#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/playtest/search_view.h"

#include <QLabel>
#include <QSlider>

namespace navkiln {

/// Dijkstra and the game's weighted A* side by side, on one query.
class Playtest : public QWidget {
    Q_OBJECT

public:
    explicit Playtest(OpenLevel& open);

    /// The other view follows this one.
    MapView& leadingView() const { return *sides_[0].view; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        SearchView* view;
        QLabel* title;
        QLabel* result;
    };

    QWidget* makeWeightBar();
    void showWeight();
    void race();
    void showRace(const std::array<RaceLane, 2>& lanes, double weight);

    OpenLevel& open_;
    RaceQuery query_;
    bool followsMarkers_ = true;
    std::array<Side, 2> sides_{};
    QSlider* weight_ = nullptr;
    LatestJob job_;
};

} // namespace navkiln
