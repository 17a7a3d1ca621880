#include "core/world/arrangement.h"

#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace navkiln {
namespace {

constexpr int gap = 8;

/// Which squares of `gap` cells are taken.
class Floor {
public:
    void take(CellRect box) {
        forEachCell(squaresOf(box), [this](Cell square) { taken_.insert(keyOf(square)); });
    }

    /// The least shift that moves the box onto free ground.
    Cell roomFor(CellRect box) const {
        const int stride = std::max(gap, std::min(box.width(), box.height()) / 3);
        for (int ring = 0;; ++ring) {
            for (int along = 0; along <= 2 * ring; ++along) {
                const int aside = (along + 1) / 2 * (along % 2 == 0 ? -1 : 1) * stride;
                const int away = ring * stride;
                for (const Cell shift : {Cell{away, aside}, {-away, aside}, {aside, away}, {aside, -away}}) {
                    if (isFree(squaresOf(box.movedBy(shift).grown(gap / 2)))) {
                        return shift;
                    }
                }
            }
        }
    }

private:
    static std::int64_t keyOf(Cell square) { return std::int64_t{square.x} * (std::int64_t{1} << 32) + square.y; }
    static CellRect squaresOf(CellRect box) {
        const auto square = [](int at) { return static_cast<int>(std::floor(static_cast<double>(at) / gap)); };
        return {square(box.left), square(box.top), square(box.right - 1) + 1, square(box.bottom - 1) + 1};
    }
    bool isFree(CellRect squares) const {
        // A plane's box can be huge, and is then only sampled.
        const int step = 1 + std::max(squares.width(), squares.height()) / 1024;
        for (int y = squares.top; y < squares.bottom; y += step) {
            for (int x = squares.left; x < squares.right; x += step) {
                if (taken_.contains(keyOf({x, y}))) {
                    return false;
                }
            }
        }
        return true;
    }

    std::unordered_set<std::int64_t> taken_;
};

class Arranger {
public:
    Arranger(const World& world, const std::map<std::string, Cell>& earlier)
        : world_(world), boxes_(world.levels.size()), isDone_(world.levels.size()), ways_(world.levels.size()) {
        for (int level = 0; level < std::ssize(boxes_); ++level) {
            const WorldLevel& member = world.levels[level];
            const auto known = earlier.find(member.name);
            const bool staysPut = member.position && member.position->plane == 0;
            const bool keepsEarlier = !staysPut && known != earlier.end();
            boxes_[level] = member.level->grid.bounds().movedBy(
                keepsEarlier ? known->second : member.position.value_or(LayoutPosition()).corner);
            if (member.position || keepsEarlier) {
                planes_[keepsEarlier ? 0 : member.position->plane].push_back(level);
            }
            for (const Portal& portal : member.level->portals) {
                if (const int to = world.indexOf(portal.to.level); to >= 0 && !portal.anywhere) {
                    ways_[level].emplace_back(to, boundsOf(portal.cells).topLeft());
                    ways_[to].emplace_back(level, portal.to.at.value_or(Cell()));
                }
            }
        }
    }

    std::vector<CellRect> run() {
        std::vector<std::vector<int>> clusters{clusterOf(planes_[0])};
        for (int level = 0; level < std::ssize(boxes_); ++level) {
            if (!isDone_[level]) {
                clusters.push_back(clusterOf(blockOf(level)));
            }
        }
        shelve(clusters);
        return boxes_;
    }

private:
    /// The levels that move as one with it.
    std::vector<int> blockOf(int level) {
        const std::optional<LayoutPosition>& position = world_.levels[level].position;
        return position ? planes_[position->plane] : std::vector{level};
    }

    CellRect boxAround(const std::vector<int>& levels) const {
        return std::accumulate(levels.begin(), levels.end(), CellRect(),
                               [this](CellRect box, int level) { return box.united(boxes_[level]); });
    }

    void move(const std::vector<int>& levels, Cell shift) {
        std::ranges::for_each(levels, [&](int level) { boxes_[level] = boxes_[level].movedBy(shift); });
    }

    /// Just outside the side of a level that is nearest to one of its cells.
    static Cell cornerBeside(CellRect level, Cell cell, CellRect box) {
        const Cell at{level.left + std::clamp(cell.x, 0, level.width()),
                      level.top + std::clamp(cell.y, 0, level.height())};
        const std::array away{level.right - at.x, level.bottom - at.y, at.x - level.left, at.y - level.top};
        const std::array<Cell, 4> corners{{{level.right + gap, at.y - box.height() / 2},
                                           {at.x - box.width() / 2, level.bottom + gap},
                                           {level.left - gap - box.width(), at.y - box.height() / 2},
                                           {at.x - box.width() / 2, level.top - gap - box.height()}}};
        return corners[std::ranges::min_element(away) - away.begin()];
    }

    /// Places all that portals join to a block, which stays where it is.
    std::vector<int> clusterOf(const std::vector<int>& first) {
        Floor floor;
        std::vector<int> cluster;
        const auto settle = [&](const std::vector<int>& block) {
            for (const int level : block) {
                isDone_[level] = true;
                cluster.push_back(level);
            }
        };
        settle(first);
        std::size_t onFloor = 0;
        for (std::size_t at = 0; at < cluster.size(); ++at) { // NOLINT(modernize-loop-convert): it grows.
            for (const auto& [next, cell] : ways_[cluster[at]]) {
                if (isDone_[next]) {
                    continue;
                }
                for (; onFloor < cluster.size(); ++onFloor) {
                    floor.take(boxes_[cluster[onFloor]]);
                }
                const std::vector<int> block = blockOf(next);
                move(block, cornerBeside(boxes_[cluster[at]], cell, boxes_[next]) - boxes_[next].topLeft());
                move(block, floor.roomFor(boxAround(block)));
                settle(block);
            }
        }
        return cluster;
    }

    /// Lays the other clusters in rows under the first plane's or, if that is tall, beside it, the tallest first.
    void shelve(std::vector<std::vector<int>>& clusters) {
        std::vector<std::pair<CellRect, const std::vector<int>*>> others;
        const CellRect main = boxAround(clusters.front());
        double area = static_cast<double>(main.width()) * main.height();
        for (const std::vector<int>& cluster : std::span(clusters).subspan(1)) {
            const CellRect box = others.emplace_back(boxAround(cluster), &cluster).first;
            area += static_cast<double>(box.width() + gap) * (box.height() + gap);
        }
        std::ranges::stable_sort(others, std::greater<>(), [](const auto& other) { return other.first.height(); });
        const bool isBeside = main.height() > main.width();
        const Cell corner = isBeside ? Cell{main.right + 2 * gap, main.top} : Cell{main.left, main.bottom + 2 * gap};
        const auto whole = static_cast<int>(std::min(std::sqrt(area * 2.2), 1e8));
        const int width = isBeside ? std::max(whole - main.width(), main.width()) : std::max(whole, main.width());
        Cell next = corner;
        int rowHeight = 0;
        for (const auto& [box, cluster] : others) {
            if (next.x > corner.x && next.x + box.width() > corner.x + width) {
                next = {corner.x, next.y + std::exchange(rowHeight, 0) + gap};
            }
            move(*cluster, next - box.topLeft());
            next.x += box.width() + gap;
            rowHeight = std::max(rowHeight, box.height());
        }
    }

    const World& world_;
    std::vector<CellRect> boxes_;
    std::vector<bool> isDone_;
    std::map<int, std::vector<int>> planes_;
    std::vector<std::vector<std::pair<int, Cell>>>
        ways_; ///< By level: another, and the cell on this one that joins them.
};

} // namespace

CellRect snapped(std::span<const CellRect> boxes, int level, CellRect box, int reach) {
    Cell best{reach + 1, reach + 1};
    const auto offer = [](int& least, std::array<int, 4> shifts) {
        std::ranges::for_each(shifts, [&](int shift) { least = std::abs(shift) < std::abs(least) ? shift : least; });
    };
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (const CellRect other = boxes[index]; index != level && !other.grown(reach + 1).intersected(box).empty()) {
            offer(best.x,
                  {other.right - box.left, other.left - box.right, other.left - box.left, other.right - box.right});
            offer(best.y,
                  {other.bottom - box.top, other.top - box.bottom, other.top - box.top, other.bottom - box.bottom});
        }
    }
    return box.movedBy({best.x <= reach ? best.x : 0, best.y <= reach ? best.y : 0});
}

std::vector<CellRect> arrange(const World& world, const std::map<std::string, Cell>& earlier) {
    return Arranger(world, earlier).run();
}

} // namespace navkiln
