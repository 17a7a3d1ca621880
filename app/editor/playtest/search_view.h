#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/playtest/race.h"

namespace navkiln {

/// One side of the playtest. Its start and goal can be dragged, and the chosen tool works everywhere else.
class SearchView : public Canvas {
    Q_OBJECT

public:
    /// `query` belongs to the playtest, which outlives this.
    SearchView(OpenLevel& open, RaceQuery& query, QRgb pathColor);

    void showLane(const RaceLane& lane);

signals:
    void queryDragged();

protected:
    std::unique_ptr<Drag> startDrag(const Pointer& pointer) override;
    void paintAnswers(QPainter& painter) override;
    void paintFront(QPainter& painter) override;

private:
    RaceQuery& query_;
    QRgb pathColor_;
    std::vector<Cell> path_;
};

} // namespace navkiln
