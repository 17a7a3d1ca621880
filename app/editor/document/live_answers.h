#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"
#include "app/render/painters/route_lines.h"
#include "core/check/finding.h"

namespace navkiln {

/// Keeps a level's problems, overlay and routes up to date in the background.
class LiveAnswers : public QObject {
    Q_OBJECT

public:
    explicit LiveAnswers(OpenLevel& open);

    /// Absent until the first check has run. In a world, they are the world's findings on this level.
    const std::optional<std::vector<Finding>>& findings() const { return findings_; }
    BakeState bakeState() const { return bakeState_; }
    /// Null when none is chosen.
    const std::shared_ptr<const Overlay>& overlay() const { return overlay_; }
    const std::vector<RouteLine>& routes() const { return routes_; }

    /// Whether every answer is about the level as it is now.
    bool isSettled() const;

    /// The grids and search results that the answers share.
    const SearchCache& cache() const { return *cache_; }

signals:
    /// The bake state comes with them.
    void findingsChanged();
    void overlayChanged();
    void routesChanged();
    void busyChanged();

private:
    void check();
    void takeWorldsFindings();
    void makeOverlay();
    void planRoutes();

    OpenLevel& open_;
    std::shared_ptr<SearchCache> cache_ = std::make_shared<SearchCache>();
    std::optional<std::vector<Finding>> findings_;
    BakeState bakeState_ = BakeState::None;
    std::shared_ptr<const Overlay> overlay_;
    OverlayRequest overlayRequest_; ///< The last that was started.
    std::shared_ptr<OverlayMemory> overlayMemory_;
    std::vector<RouteLine> routes_;
    bool isInWorld_ = false;
    LatestJob checking_;
    LatestJob overlaying_;
    LatestJob routing_;
};

} // namespace navkiln
