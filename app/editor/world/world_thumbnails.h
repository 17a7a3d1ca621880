#pragma once

#include "app/editor/document/latest_job.h"
#include "app/render/map_renderer.h"
#include "core/world/world.h"

namespace navkiln {

/// Draws the levels of a world in the background, a few at a time, and again when they change.
class WorldThumbnails : public QObject {
    Q_OBJECT

public:
    WorldThumbnails() { renderer_->keepSheets(); }

    void follow(const World& world);
    /// For drawing at about that many pixels across. Null until the level is first drawn.
    QImage of(const std::string& level, double width) const;
    bool isSettled() const { return !job_.isBusy(); }

signals:
    void changed();

private:
    struct Drawn {
        std::shared_ptr<const Level> level;
        bool withFences = false;
        std::vector<QImage> images; ///< Each half as wide as the one before, since a painter shrinks an image badly.
    };

    void drawMore();

    std::map<std::string, Drawn> wanted_; ///< With no images.
    std::map<std::string, Drawn> drawn_;
    double cellPixels_ = 1;
    std::shared_ptr<MapRenderer> renderer_ = std::make_shared<MapRenderer>(); ///< Only the running job uses it.
    LatestJob job_;
};

} // namespace navkiln
