#include "core/runtime/live/agent_map.h"

#include "core/search/mesh/mesh_search.h"

#include <algorithm>
#include <iterator>

namespace navkiln::runtime {
namespace {

std::uint64_t newRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

AgentMap::AgentMap(const nav::File& file, const nav::Agent& agent)
    : file_(file), agent_(agent), revision_(newRevision()), ground_(file.groundOf(agent)),
      storedReach_(std::in_place, *agent.grid, agent.regionOf, agent.regionCount) {}

AgentMap::AgentMap(const AgentMap& from, std::span<const std::uint32_t> alwaysClosed)
    : file_(from.file_), agent_(from.agent_), version_(from.version_), revision_(newRevision()), ground_(from.ground_),
      alwaysClosed_(alwaysClosed.begin(), alwaysClosed.end()), terrain_(ground_.terrain.begin(), ground_.terrain.end()),
      fences_(ground_.fences.begin(), ground_.fences.end()), closedCells_(from.closedCells_),
      doorChanges_(from.doorChanges_), links_(from.links_), live_(std::in_place, from.grid()),
      regions_(std::in_place, live_->grid(), from.reach()), againstFile_(from.againstFile_),
      hierarchy_(from.hierarchy_), mesh_(from.mesh_) {
    ground_.terrain = terrain_;
    ground_.fences = fences_;
    ground_.closedCells = closedCells_;
}

void AgentMap::catchUp(const LevelState& state) {
    const bool isFirst = !doorChanges_;
    std::shared_ptr<const LinkSet> links;
    state.read([&](const LevelState::Now& now) {
        now.log.since(version_, edited_);
        copyGround(now);
        links = now.links;
        version_ = now.log.version();
    });
    for (const std::uint32_t door : isFirst ? std::span(alwaysClosed_) : std::span<std::uint32_t>()) {
        std::ranges::copy(ChangeLog::rectanglesOver(file_.shape, file_.doors[door].cells), std::back_inserter(edited_));
    }
    if (links != links_) {
        takeLinks(std::move(links));
    }
    redo(edited_);
}

void AgentMap::copyGround(const LevelState::Now& now) {
    if (!agent_.ignoresFences && fences_.size() < now.fences.size()) {
        fences_.resize(now.fences.size());
        ground_.fences = fences_;
    }
    for (const CellRect area : edited_) {
        for (int y = area.top; y < area.bottom; ++y) {
            const std::size_t row = file_.shape.offsetOf({area.left, y});
            std::copy_n(&now.terrain[row], area.width(), &terrain_[row]);
            if (!fences_.empty()) {
                std::copy_n(&now.fences[row], area.width(), &fences_[row]);
            }
        }
    }
    if (std::exchange(doorChanges_, now.doorChanges) != now.doorChanges) {
        closedCells_.clear();
        for (std::uint32_t door = 0; door < file_.doors.size(); ++door) {
            if (now.isClosed[door] || std::ranges::count(alwaysClosed_, door) > 0) {
                std::ranges::copy(file_.doors[door].cells, std::back_inserter(closedCells_));
            }
        }
        std::ranges::sort(closedCells_);
        ground_.closedCells = closedCells_;
    }
}

void AgentMap::takeLinks(std::shared_ptr<const LinkSet> links) {
    links_ = std::move(links);
    ground_.links = links_->table;
    live_->setLinks(links_->table);
    regions_->noteLinksChanged();
    const LinkTable& stored = *file_.linkTable;
    againstFile_.hasCheaperLink = std::ranges::any_of(links_->table->edges(), [&](const Move& edge) {
        return std::ranges::none_of(stored.leaving(grid().layout().indexOf(edge.from)), [&](const LinkTable::End& end) {
            return stored.edges()[end.edge].to == edge.to && stored.edges()[end.edge].cost <= edge.cost;
        });
    });
}

void AgentMap::redo(std::span<const CellRect> edited) {
    revision_ = newRevision();
    // One at a time, so that the regions never have to flood from one edit to another to see that they still hang
    // together.
    for (const CellRect area : edited) {
        const std::span changed = live_->redo(ground_, area);
        regions_->follow(changed);
        for (const LiveGrid::CellState& was : changed) {
            compareWithFile(was, -1);
            compareWithFile(live_->stateOf(was.cell), 1);
        }
    }
    regions_->settle();
}

void AgentMap::compareWithFile(const LiveGrid::CellState& cell, int weight) {
    const std::uint8_t costClass = agent_.grid->classes()[cell.cell];
    const std::uint8_t steps = agent_.grid->steps(Way::Out)[cell.cell];
    againstFile_.differentCells += cell.costClass != costClass || cell.stepsOut != steps ? weight : 0;
    againstFile_.cheaperCells += cell.costClass < costClass || (cell.stepsOut & ~steps) != 0 ? weight : 0;
}

void AgentMap::withWalls(std::span<const Cell> walls, const std::function<void(const RegionGraph&)>& ask) {
    std::vector<Cell> sorted(walls.begin(), walls.end());
    std::ranges::sort(sorted);
    std::vector<Cell> closed;
    std::ranges::merge(sorted, closedCells_, std::back_inserter(closed));
    const std::vector<CellRect> edited = ChangeLog::rectanglesOver(file_.shape, walls);
    ground_.closedCells = closed;
    redo(edited);
    ask(reach());
    ground_.closedCells = closedCells_;
    redo(edited);
}

template <typename Network, typename Update>
const Network* AgentMap::upToDate(Lagging<Network>& own, const Network& stored, const LevelState& state,
                                  Update update) {
    if (!live_) {
        return &stored;
    }
    if (own.revision != revision_) {
        Lagging<Network> next = std::exchange(own, {}); // If memory runs out, the next try starts from the file's.
        update(next.network ? *next.network : next.network.emplace(stored),
               next.version == version_ ? GridChange() : state.changeSince(next.version, grid()));
        own = {std::move(next.network), version_, revision_};
    }
    return &*own.network;
}

Preprocessing AgentMap::prepare(Algorithm algorithm, const LevelState& state) {
    Preprocessing usable;
    if (againstFile_.cheaperCells == 0 && !againstFile_.hasCheaperLink) {
        const bool isAsStored = againstFile_.differentCells == 0 && ground_.links == file_.linkTable;
        usable = isAsStored ? agent_.preprocessing : agent_.preprocessing.afterCostsRose();
    }
    const bool mayGuideMesh = algorithm == Algorithm::NavMesh && meshNeedsGuide(file_.shape.bounds());
    if ((algorithm == Algorithm::Hierarchy || mayGuideMesh) && agent_.hierarchy) {
        usable.hierarchy =
            upToDate(hierarchy_, *agent_.hierarchy, state,
                     [&](Hierarchy& hierarchy, const GridChange& change) { hierarchy.update(grid(), change); });
    }
    if (algorithm == Algorithm::NavMesh && agent_.mesh) {
        usable.mesh = upToDate(mesh_, *agent_.mesh, state, [&](NavMesh& mesh, const GridChange& change) {
            mesh.update(grid(), MeshSeams(ground_.terrain, file_.doors, agent_.size), change);
        });
    }
    return usable;
}

} // namespace navkiln::runtime
