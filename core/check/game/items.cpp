#include "core/check/game/items.h"

#include "core/grid/area.h"

namespace navkiln {
namespace {

std::optional<Cell> firstCellOf(const Level& level, std::size_t terrain) {
    std::vector<std::uint8_t> row(level.grid.width);
    for (int y = 0; y < level.grid.height; ++y) {
        level.cells.read({0, y}, row);
        if (const auto found = std::ranges::find(row, terrain); found != row.end()) {
            return Cell{static_cast<int>(found - row.begin()), y};
        }
    }
    return std::nullopt;
}

class ItemLister {
public:
    ItemLister(const JoinedGrids& grids, std::span<const GameLevel> levels) : grids_(grids), levels_(levels) {}

    std::vector<GameItem> list() {
        // In the order in which they are tried on one cell: a door that spends a key comes after one that keeps it, and
        // the agent must still hold the ground's key after that.
        forEachLevel([this](int level) { addDoors(level, false); });
        forEachLevel([this](int level) { addDoors(level, true); });
        forEachLevel([this](int level) { addTerrains(level); });
        addGates();
        forEachLevel([this](int level) { addKeys(level); });
        for (GameItem& item : items_) {
            for (std::size_t other = 0; other < items_.size(); ++other) {
                item.keys[other] = items_[other].key == item.key && items_[other].isKey();
                item.spenders[other] = items_[other].key == item.key && items_[other].spends;
            }
        }
        return std::move(items_);
    }

private:
    void forEachLevel(const std::function<void(int)>& visit) const {
        for (int level = 0; level < std::ssize(levels_); ++level) {
            visit(level);
        }
    }

    /// The one with that entry and key, which is added if it is new.
    GameItem& itemFor(EntryRef entry, const std::string& key, LevelCell at) {
        entry.name.insert(0, entry.section == Section::Terrains ? "" : levels_[at.level].prefix);
        const auto known =
            std::ranges::find_if(items_, [&](const GameItem& item) { return item.entry == entry && item.key == key; });
        if (known != items_.end()) {
            return *known;
        }
        if (items_.size() == maxGameItems) {
            throw Undecided("it has more than " + std::to_string(maxGameItems) + " keys, locked doors and abilities");
        }
        return items_.emplace_back(std::move(entry), key, at);
    }

    void addDoors(int level, bool spends) {
        const CostGrid& grid = grids_.grid(level);
        for (const Door& door : levels_[level].level->doors) {
            if (!door.key.empty() && !door.cells.empty() && door.spendsKey == spends &&
                !std::ranges::binary_search(levels_[level].closed, door.name)) {
                GameItem& item = itemFor({Section::Doors, door.name}, door.key, {level, door.cells.front()});
                item.nodes = nodesAt(grids_, level, positionsOver(grid.shape().topology, door.cells, grid.agentSize()));
                item.spends = spends;
            }
        }
    }

    void addTerrains(int index) {
        const Level& level = *levels_[index].level;
        for (std::size_t each = 0; each < level.terrains.size(); ++each) {
            const Terrain& terrain = level.terrains[each];
            if (const auto at = terrain.key.empty() ? std::nullopt : firstCellOf(level, each)) {
                itemFor({Section::Terrains, terrain.name}, terrain.key, {index, *at})
                    .ground.push_back({index, level.cells, each});
            }
        }
    }

    void addGates() {
        NodeId node = grids_.firstGate();
        for (const JoinedGrids::Gate& gate : grids_.gates()) {
            const Level& level = *levels_[gate.at.level].level;
            if (gate.link != noLink) {
                const Link& link = level.links[gate.link];
                itemFor({Section::Links, link.name}, link.key, {gate.at.level, link.from}).nodes.push_back(node);
            } else if (const Portal& portal = level.portals[gate.portal]; !portal.key.empty()) {
                itemFor({Section::Portals, portal.name}, portal.key, {gate.at.level, boundsOf(portal.cells).topLeft()})
                    .nodes.push_back(node);
            }
            ++node;
        }
    }

    void addKeys(int level) {
        for (const Marker& marker : levels_[level].level->markers) {
            if (marker.kind == MarkerKind::Key && std::ranges::count(items_, marker.key, &GameItem::key) > 0) {
                itemFor({Section::Markers, marker.name}, marker.key, {level, marker.at}).nodes =
                    nodesAt(grids_, level, placesOf(grids_.grid(level), marker.area()));
            }
        }
    }

    const JoinedGrids& grids_;
    std::span<const GameLevel> levels_;
    std::vector<GameItem> items_;
};

} // namespace

std::string GameItem::deedText() const {
    if (isAbility()) {
        return (entry.section == Section::Terrains ? "cross " : "use ") + entry.name + " with " + key;
    }
    return (isKey() ? "take " : "open ") + entry.name;
}

std::vector<GameItem> listGameItems(const JoinedGrids& grids, std::span<const GameLevel> levels) {
    return ItemLister(grids, levels).list();
}

std::vector<NodeId> nodesAt(const JoinedGrids& grids, int level, std::span<const Cell> cells, bool withGates) {
    std::vector<NodeId> nodes;
    for (const Cell cell : cells) {
        if (grids.canStand({level, cell})) {
            nodes.push_back(grids.nodeOf({level, cell}));
            if (const NodeId gate = grids.entering(level, grids.grid(level).layout().indexOf(cell));
                withGates && gate != nodes.back()) {
                nodes.push_back(gate);
            }
        }
    }
    return nodes;
}

} // namespace navkiln
