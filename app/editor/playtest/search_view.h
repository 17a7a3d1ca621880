#pragma once

#include "app/editor/canvas/canvas.h"
#include "core/playtest/race.h"

namespace navkiln {

/// What both sides of the search lab show.
struct LabScene {
    Cell start;
    Cell goal;
    bool smooth = false;
    std::vector<Cell> cheapest;
    std::vector<std::string> shutDoors;
};

/// Rich text that explains the shades.
QString shadingKey();

/// A search with its cells shaded as they stand at the replay's step.
struct ShadedLane {
    ShadedLane() = default;
    /// Wound to the end, which takes a while on a long search.
    ShadedLane(const GridShape& grid, RaceLane raced);

    /// Returns boxes around the cells that changed; some are empty.
    std::vector<CellRect> seek(std::size_t step);

    RaceLane race;
    std::shared_ptr<Overlay> overlay;
};

/// One side of the search lab. Its start and goal can be dragged, and the chosen tool works everywhere else.
class SearchView : public Canvas {
    Q_OBJECT

public:
    /// `scene` belongs to the lab, which outlives this.
    SearchView(OpenLevel& open, LabScene& scene, QRgb pathColor);

    void showLane(ShadedLane lane, bool isCostlier);
    const RaceLane& lane() const { return lane_.race; }
    void seek(std::size_t step);

    /// Its costs, if the search has come to the cell by now.
    QString describe(Cell cell) const;

signals:
    void queryDragged();

protected:
    std::optional<Drag> startDrag(const Pointer& pointer) override;
    void paintAnswers(QPainter& painter) override;
    void paintFront(QPainter& painter) override;

private:
    bool isFinished() const;
    void paintWayBack(QPainter& painter, Cell cell, QRgb color) const;

    LabScene& scene_;
    QRgb pathColor_;
    ShadedLane lane_;
    bool isCostlier_ = false;
};

} // namespace navkiln
