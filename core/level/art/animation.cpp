#include "core/level/art/animation.h"

namespace navkiln {
namespace {

struct ShownFrame {
    int tile;
    std::int64_t since;
};

ShownFrame shownFrame(const Animation& animation, std::int64_t time) {

    std::int64_t period = 0;
    for (std::size_t frame = 0; frame < animation.tiles.size(); ++frame) {
        period += animation.lengthOf(frame);
    }
    std::int64_t into = time % std::max<std::int64_t>(period, 1);
    std::size_t frame = 0;
    while (into >= animation.lengthOf(frame)) {
        into -= animation.lengthOf(frame++);
    }
    return {animation.tiles[frame], time - into};
}

} // namespace

Tile frameAt(const Level& level, Tile tile, std::int64_t time) {
    if (tile.empty()) {
        return tile;
    }
    const auto& animations = level.tilesets[tile.tileset()].animations;
    const auto found = animations.find(tile.index());
    return found == animations.end() ? tile : Tile(tile.tileset(), shownFrame(found->second, time).tile, tile.flips());
}

std::int64_t lastFrameChange(const Level& level, std::int64_t time) {
    std::int64_t last = 0;
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [tile, animation] : tileset.animations) {
            last = std::max(last, shownFrame(animation, time).since);
        }
    }
    return last;
}

} // namespace navkiln
