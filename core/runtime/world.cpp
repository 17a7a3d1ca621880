#include "core/runtime/world.h"

#include "core/search/regions.h"

namespace navkiln::runtime {

Point Placement::toPlane(navkiln_point point) const {
    const auto kept = [](double value) { return std::abs(value) < 1e8 ? value : -1e8; };
    return {kept((point.x - origin.x) / cellSize), kept((point.y - origin.y) / cellSize)};
}

World::World(std::span<const std::uint8_t> bytes, std::vector<std::uint64_t> owned, const navkiln_open_options& options)
    : owned_(std::move(owned)), file_(bytes),
      placement_{
          file_.shape.topology, {options.origin.x, options.origin.y}, options.cell_size == 0 ? 1 : options.cell_size},
      isClosed_(file_.doors.size()) {
    if (placement_.cellSize < 0 || !std::isfinite(placement_.cellSize + options.origin.x + options.origin.y)) {
        throw Failure(NAVKILN_INVALID_ARGUMENT, "cell_size must not be negative, and it and the origin must be finite");
    }
    for (const nav::Agent& agent : file_.agents) {
        snapshots_.push_back(snapshotWith(agent, {}));
    }
}

std::shared_ptr<const Snapshot> World::snapshotWith(const nav::Agent& agent, const std::vector<Cell>& closed) const {
    if (closed.empty()) {
        return std::make_shared<Snapshot>(
            Snapshot{agent.grid, {}, {*agent.grid, agent.regionOf, agent.regionCount}, agent.guides});
    }
    const auto grid = std::make_shared<const CostGrid>(Ground{file_.shape,
                                                              {file_.terrain.begin(), file_.terrain.end()},
                                                              agent.terrainCosts,
                                                              closed,
                                                              file_.jumps,
                                                              agent.size});
    Regions regions = walkableRegions(*grid);
    ReachMap reach(*grid, regions.regionOf, regions.sizes.size());
    return std::make_shared<Snapshot>(
        Snapshot{grid, std::move(regions.regionOf), std::move(reach), agent.guides.behindDoors()});
}

std::shared_ptr<const Snapshot> World::snapshot(std::size_t agent) const {
    const std::scoped_lock lock(publishing_);
    return snapshots_[agent];
}

void World::setDoor(std::size_t door, bool closed) {
    const std::scoped_lock changing(changing_);
    if (isClosed_[door] == closed) {
        return;
    }
    std::vector<Cell> cells;
    for (std::size_t other = 0; other < isClosed_.size(); ++other) {
        if (other == door ? closed : isClosed_[other]) {
            cells.insert(cells.end(), file_.doors[other].cells.begin(), file_.doors[other].cells.end());
        }
    }
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    snapshots.reserve(file_.agents.size());
    for (const nav::Agent& agent : file_.agents) {
        snapshots.push_back(snapshotWith(agent, cells));
    }
    isClosed_[door] = closed;
    const std::scoped_lock publishing(publishing_);
    snapshots_.swap(snapshots);
}

} // namespace navkiln::runtime
