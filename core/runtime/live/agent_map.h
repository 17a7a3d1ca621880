#pragma once

#include "core/runtime/live/level_state.h"
#include "core/search/analyses/live_regions.h"
#include "core/search/queries/path_finder.h"

namespace navkiln::runtime {

/// The level as one agent meets it, at one version: its grid and regions, and what has been prepared on them.
/// Everything that it answers depends only on the level as it is, and not on how it came to be so.
class AgentMap {
public:
    /// A view of the file, which cannot be changed. Both must outlive it.
    AgentMap(const nav::File& file, const nav::Agent& agent);
    /// A copy that can be. `alwaysClosed` are doors that count as closed whatever the game does.
    AgentMap(const AgentMap& from, std::span<const std::uint32_t> alwaysClosed);

    Version version() const { return version_; }
    /// No other map, and no other state of this one, has the same.
    std::uint64_t revision() const { return revision_; }

    const CostGrid& grid() const { return live_ ? live_->grid() : *agent_.grid; }
    const RegionGraph& reach() const { return regions_ ? regions_->graph() : *storedReach_; }
    const GroundView& ground() const { return ground_; }
    std::string_view linkName(LinkId link) const { return links_ ? links_->links[link].name : file_.links[link].name; }

    /// These two need the map to themselves. If memory runs out, it is of no more use.
    void catchUp(const LevelState& state);
    /// Calls `ask` while some more cells are walls.
    void withWalls(std::span<const Cell> walls, const std::function<void(const RegionGraph&)>& ask);

    /// The tables that still hold, with the hierarchy or the mesh if the algorithm needs it. Other threads may search
    /// the map meanwhile, but only one may call this.
    Preprocessing prepare(Algorithm algorithm, const LevelState& state);

private:
    /// A hierarchy or a mesh, which is brought up to date only when a query asks for it.
    template <typename Network>
    struct Lagging {
        std::optional<Network> network; ///< The file's serves as the start.
        Version version = 0;
        std::uint64_t revision = 0;
    };

    template <typename Network, typename Update>
    const Network* upToDate(Lagging<Network>& own, const Network& stored, const LevelState& state, Update update);

    void copyGround(const LevelState::Now& now);
    void takeLinks(std::shared_ptr<const LinkSet> links);
    void redo(std::span<const CellRect> edited);
    void compareWithFile(const LiveGrid::CellState& cell, int weight);

    const nav::File& file_;
    const nav::Agent& agent_;
    Version version_ = 0;
    std::uint64_t revision_;
    GroundView ground_;
    std::optional<RegionGraph> storedReach_;

    // The rest is only for a copy.
    std::vector<std::uint32_t> alwaysClosed_;
    CellBytes terrain_;
    CellBytes fences_;
    std::vector<Cell> closedCells_;
    std::optional<std::uint64_t> doorChanges_;
    std::shared_ptr<const LinkSet> links_;
    std::optional<LiveGrid> live_;
    std::optional<LiveRegions> regions_;
    std::vector<CellRect> edited_;

    /// Jumps hold while nothing differs from the file, and landmarks while nothing is cheaper.
    struct AgainstFile {
        std::ptrdiff_t differentCells = 0;
        std::ptrdiff_t cheaperCells = 0;
        bool hasCheaperLink = false;
    } againstFile_;
    Lagging<Hierarchy> hierarchy_;
    Lagging<NavMesh> mesh_;
};

} // namespace navkiln::runtime
