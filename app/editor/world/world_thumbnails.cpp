#include "app/editor/world/world_thumbnails.h"

#include "app/render/painters/world_painter.h"

#include <cmath>

namespace navkiln {

void WorldThumbnails::follow(const World& world) {
    constexpr double mostPixels = 40e6;
    constexpr double largestCell = 16;
    wanted_.clear();
    std::size_t cells = 0;
    for (const WorldLevel& member : world.levels) {
        wanted_[member.name] = {member.own, !member.isInPlace};
        cells += member.own->grid.cellCount();
    }
    cellPixels_ = std::min(largestCell, std::sqrt(mostPixels / static_cast<double>(cells)));
    std::erase_if(drawn_, [this](const auto& drawn) { return !wanted_.contains(drawn.first); });
    drawMore();
}

QImage WorldThumbnails::of(const std::string& level, double width) const {
    QImage best;
    for (const QImage& image :
         drawn_.contains(level) ? std::span(drawn_.at(level).images) : std::span<const QImage>()) {
        best = best.isNull() || image.width() >= width ? image : best;
    }
    return best;
}

void WorldThumbnails::drawMore() {
    using Batch = std::vector<std::pair<std::string, Drawn>>;
    Batch batch;
    for (const auto& [name, wanted] : wanted_) {
        if (!drawn_.contains(name) || drawn_.at(name).level != wanted.level) {
            batch.emplace_back(name, wanted);
        }
    }
    if (batch.empty()) {
        return;
    }
    job_.start(
        [batch, renderer = renderer_, pixels = cellPixels_](StopToken stop) {
            constexpr int batchMilliseconds = 150;
            QElapsedTimer timer;
            timer.start();
            Batch done;
            for (auto next = batch.begin();
                 next != batch.end() && (done.empty() || timer.elapsed() < batchMilliseconds); ++next) {
                stop.throwIfRequested();
                std::vector<QImage>& images = done.emplace_back(*next).second.images;
                images = {levelThumbnail(*renderer, *next->second.level, pixels, next->second.withFences)};
                while (std::min(images.back().width(), images.back().height()) > 16) {
                    images.push_back(images.back().scaledToWidth(images.back().width() / 2, Qt::SmoothTransformation));
                }
            }
            return done;
        },
        [this](const Batch& done) {
            for (const auto& [name, drawn] : done) {
                drawn_[name] = drawn;
            }
            emit changed();
            drawMore();
        });
}

} // namespace navkiln
