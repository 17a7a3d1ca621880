#include "core/runtime/live_level.h"

#include "core/search/analyses/regions.h"

namespace navkiln::runtime {

Point Placement::toPlane(navkiln_point point) const {
    const auto kept = [](double value) { return std::abs(value) < 1e8 ? value : -1e8; };
    return {kept((point.x - origin.x) / cellSize), kept((point.y - origin.y) / cellSize)};
}

LiveLevel::LiveLevel(std::span<const std::uint8_t> bytes, std::vector<std::uint64_t> owned,
                     const navkiln_open_options& options)
    : owned_(std::move(owned)), file_(bytes),
      placement_{
          file_.shape.topology, {options.origin.x, options.origin.y}, options.cell_size == 0 ? 1 : options.cell_size} {
    if (placement_.cellSize < 0 || !std::isfinite(placement_.cellSize + options.origin.x + options.origin.y)) {
        throw Failure(NAVKILN_INVALID_ARGUMENT, "cell_size must not be negative, and it and the origin must be finite");
    }
    publish({}, {});
}

std::shared_ptr<const LiveLevel::State> LiveLevel::state() const {
    const std::scoped_lock lock(publishing_);
    return state_;
}

std::shared_ptr<const Snapshot> LiveLevel::snapshot(std::size_t agent) const {
    return state()->snapshots[agent];
}

std::span<const std::uint8_t> LiveLevel::terrainWith(const Changes& changes) const {
    return changes.terrain ? *changes.terrain : file_.terrain;
}

std::uint8_t LiveLevel::terrainAt(Cell cell) const {
    return terrainWith(state()->changes)[file_.shape.offsetOf(cell)];
}

bool LiveLevel::hasCheaperGround(const nav::Agent& agent, const Changes& changes) const {
    return changes.terrain &&
           !std::ranges::equal(*changes.terrain, file_.terrain, [&](std::uint8_t now, std::uint8_t was) {
               return now == was || agent.terrainCosts[now] >= agent.terrainCosts[was];
           });
}

CostGrid LiveLevel::gridWith(const nav::Agent& agent, Changes changes, std::span<const std::uint32_t> alsoClosed,
                             GroundEdit edit) const {
    changes.closedDoors.insert(alsoClosed.begin(), alsoClosed.end());
    if (changes.empty()) {
        return *agent.grid;
    }
    Ground ground = file_.groundOf(agent);
    for (const std::uint32_t door : changes.closedDoors) {
        ground.closedCells.insert(ground.closedCells.end(), file_.doors[door].cells.begin(),
                                  file_.doors[door].cells.end());
    }
    const std::span terrain = terrainWith(changes);
    ground.terrain.assign(terrain.begin(), terrain.end());
    return CostGrid(ground, edit);
}

CostGrid LiveLevel::bakedGrid(const nav::Recipe& recipe) const {
    return gridWith(file_.agents[recipe.agent], {}, recipe.closedDoors);
}

CostGrid LiveLevel::currentGrid(const nav::Recipe& recipe) const {
    return recipe.closedDoors.empty() ? *snapshot(recipe.agent)->grid
                                      : gridWith(file_.agents[recipe.agent], state()->changes, recipe.closedDoors);
}

Snapshot LiveLevel::snapshotWith(std::size_t agent, const Changes& changes, CellRect edited) const {
    const nav::Agent& stored = file_.agents[agent];
    if (changes.empty()) {
        return {stored.grid,      {},         {*stored.grid, stored.regionOf, stored.regionCount}, stored.preprocessing,
                stored.hierarchy, stored.mesh};
    }
    const std::shared_ptr<const Snapshot> last = snapshot(agent);
    // A forged file's arrays need not match its terrain, so a grid may differ from them anywhere.
    const GroundEdit edit{last->grid != stored.grid ? last->grid.get() : nullptr, edited};
    const auto grid = std::make_shared<const CostGrid>(gridWith(stored, changes, {}, edit));
    Regions regions = walkableRegions(*grid);
    RegionGraph reach(*grid, regions.regionOf, regions.sizes.size());
    return {grid,
            std::move(regions.regionOf),
            std::move(reach),
            stored.preprocessing.landmarks.costs.empty() || hasCheaperGround(stored, changes)
                ? Preprocessing()
                : stored.preprocessing.afterCostsRose(),
            stored.hierarchy ? std::make_shared<Hierarchy>(*grid, *last->hierarchy) : nullptr,
            stored.mesh ? std::make_shared<NavMesh>(*grid, MeshSeams(terrainWith(changes), file_.doors, stored.size))
                        : nullptr};
}

void LiveLevel::publish(const Changes& changes, CellRect edited) {
    State next{changes};
    for (std::size_t agent = 0; agent < file_.agents.size(); ++agent) {
        next.snapshots.push_back(std::make_shared<Snapshot>(snapshotWith(agent, changes, edited)));
    }
    auto published = std::make_shared<const State>(std::move(next));
    const std::scoped_lock lock(publishing_);
    state_.swap(published);
}

void LiveLevel::setDoor(std::size_t door, bool closed) {
    const std::scoped_lock lock(changing_);
    Changes changes = state()->changes;
    if (closed ? changes.closedDoors.insert(door).second : changes.closedDoors.erase(door) > 0) {
        publish(changes, boundsOf(file_.doors[door].cells));
    }
}

void LiveLevel::setCells(std::span<const Cell> cells, std::uint8_t terrain) {
    const std::scoped_lock lock(changing_);
    Changes changes = state()->changes;
    const std::span old = terrainWith(changes);
    std::vector<std::uint8_t> painted(old.begin(), old.end());
    for (const Cell cell : cells) {
        painted[file_.shape.offsetOf(cell)] = terrain;
    }
    if (!std::ranges::equal(painted, old)) {
        changes.terrain = std::ranges::equal(painted, file_.terrain)
                              ? nullptr
                              : std::make_shared<std::vector<std::uint8_t>>(std::move(painted));
        publish(changes, boundsOf(cells));
    }
}

} // namespace navkiln::runtime
