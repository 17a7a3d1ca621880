#pragma once

#include "core/grid/plane.h"
#include "core/runtime/failure.h"
#include "core/runtime/nav_file.h"
#include "core/search/analyses/region_graph.h"

#include <mutex>
#include <set>

namespace navkiln::runtime {

/// Between the plane and the game's own coordinates.
struct Placement {
    Topology topology = Topology::Square8;
    Point origin;
    double cellSize = 1;

    navkiln_point toWorld(Point point) const { return {origin.x + point.x * cellSize, origin.y + point.y * cellSize}; }
    navkiln_point centre(Cell cell) const { return toWorld(centreOf(topology, cell)); }
    /// What is not a number, or very far away, becomes a place off the map.
    Point toPlane(navkiln_point point) const;
};

/// The level as one agent meets it at one moment. It never changes, so a search can keep it while the level does.
struct Snapshot {
    std::shared_ptr<const CostGrid> grid;
    std::vector<std::uint32_t> ownRegions; ///< Empty where the file's serve.
    RegionGraph reach;
    Preprocessing exact;
    std::shared_ptr<const Hierarchy> hierarchy;
    std::shared_ptr<const NavMesh> mesh;

    Preprocessing preprocessing() const { return {exact.landmarks, exact.jumps, hierarchy.get(), mesh.get()}; }
};

/// An opened file, with what the game has changed in it.
class LiveLevel {
public:
    /// `owned` may hold the bytes. Throws Failure.
    LiveLevel(std::span<const std::uint8_t> bytes, std::vector<std::uint64_t> owned,
              const navkiln_open_options& options);

    const nav::File& file() const { return file_; }
    const Placement& placement() const { return placement_; }

    std::shared_ptr<const Snapshot> snapshot(std::size_t agent) const;
    std::uint8_t terrainAt(Cell cell) const;
    /// The grid that a field or route was baked on, and the one that it would be baked on now.
    CostGrid bakedGrid(const nav::Recipe& recipe) const;
    CostGrid currentGrid(const nav::Recipe& recipe) const;

    void setDoor(std::size_t door, bool closed);
    /// The cells are on the map.
    void setCells(std::span<const Cell> cells, std::uint8_t terrain);

private:
    struct Changes {
        std::shared_ptr<const std::vector<std::uint8_t>> terrain; ///< Null while it is the file's.
        std::set<std::uint32_t> closedDoors;

        bool empty() const { return !terrain && closedDoors.empty(); }
    };
    struct State {
        Changes changes;
        std::vector<std::shared_ptr<const Snapshot>> snapshots;
    };

    std::shared_ptr<const State> state() const;
    std::span<const std::uint8_t> terrainWith(const Changes& changes) const;
    /// Whether some cell costs the agent less than in the file, so that its landmarks may overestimate.
    bool hasCheaperGround(const nav::Agent& agent, const Changes& changes) const;
    CostGrid gridWith(const nav::Agent& agent, Changes changes, std::span<const std::uint32_t> alsoClosed,
                      GroundEdit edit = {}) const;
    Snapshot snapshotWith(std::size_t agent, const Changes& changes, CellRect edited) const;
    /// `edited` is around the cells in which they differ from the last.
    void publish(const Changes& changes, CellRect edited);

    std::vector<std::uint64_t> owned_;
    nav::File file_;
    Placement placement_;
    std::mutex changing_;
    mutable std::mutex publishing_; ///< Held only to copy or swap a pointer, so a query never waits for a change.
    std::shared_ptr<const State> state_;
};

/// Throws Failure.
template <typename Entry>
std::size_t indexOf(const std::vector<Entry>& entries, const char* kind, const char* name) {
    const auto found = name == nullptr ? entries.end() : std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) {
        throw Failure(NAVKILN_UNKNOWN_NAME,
                      std::string("the level has no ") + kind + " named \"" + (name != nullptr ? name : "") + '"');
    }
    return found - entries.begin();
}

} // namespace navkiln::runtime
