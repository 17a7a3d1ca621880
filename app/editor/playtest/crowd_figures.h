#pragma once

#include "app/editor/playtest/chart.h"
#include "app/editor/playtest/crowd_player.h"
#include "app/editor/playtest/figure_tree.h"

#include <QTabWidget>

namespace navkiln {

/// A crowd's arrivals by spawn, the same with each routing, and the work that its ways took.
class CrowdFigures : public QTabWidget {
    Q_OBJECT

public:
    CrowdFigures();

    void showFrame(const CrowdFrame& frame);
    /// Takes note of the crowd to compare the routings on. They are run only while they are shown.
    void setCrowd(std::shared_ptr<const Level> level, const CrowdSetup& setup);

private:
    void compare();
    void showTrials(const std::array<RoutingTrial, 2>& trials);

    Chart* chart_ = new Chart;
    FigureTree* arrivals_ = new FigureTree("crowd-arrivals");
    FigureTree* routings_ = new FigureTree("crowd-routings");
    FigureTree* work_ = new FigureTree("crowd-work");
    std::shared_ptr<const Level> level_;
    CrowdSetup setup_;
    CrowdFrame shown_; ///< Without its units.
    bool isCompared_ = false;
    LatestJob comparing_;
};

} // namespace navkiln
