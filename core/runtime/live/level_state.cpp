#include "core/runtime/live/level_state.h"

#include <algorithm>

namespace navkiln::runtime {
namespace {

/// An empty array stands for zeros.
std::vector<std::pair<Cell, std::uint8_t>> differingCells(const GridShape& shape, std::span<const std::uint8_t> now,
                                                          std::span<const std::uint8_t> stored) {
    std::vector<std::pair<Cell, std::uint8_t>> cells;
    const std::vector<std::uint8_t> zeros(shape.width);
    for (int y = 0; y < shape.height && now.data() != stored.data(); ++y) {
        const std::uint8_t* row = &now[shape.offsetOf({0, y})];
        const std::uint8_t* was = stored.empty() ? zeros.data() : &stored[shape.offsetOf({0, y})];
        for (int x = std::equal(row, row + shape.width, was) ? shape.width : 0; x < shape.width; ++x) {
            if (row[x] != was[x]) {
                cells.emplace_back(Cell{x, y}, row[x]);
            }
        }
    }
    return cells;
}

} // namespace

LevelState::LevelState(const nav::File& file)
    : file_(file), now_{file.terrain,
                        file.fences,
                        std::vector<bool>(file.doors.size()),
                        0,
                        std::make_shared<const LinkSet>(LinkSet{file.links, file.linkTable}),
                        ChangeLog(file.shape)} {
    for (const nav::Link& link : file.links) {
        storedLinks_.emplace(link.name, link.spec);
    }
}

void LevelState::edit(Edit edit) {
    const MutexLock lock(mutex_);
    waiting_.push_back(std::move(edit));
    applyWaiting();
}

void LevelState::beginBatch() {
    const MutexLock lock(mutex_);
    ++openBatches_;
}

bool LevelState::commitBatch() {
    const MutexLock lock(mutex_);
    if (openBatches_ == 0) {
        return false;
    }
    --openBatches_;
    applyWaiting();
    return true;
}

void LevelState::makeRoomFor(const Edit& edit) {
    const auto* restored = std::get_if<Differences>(&edit);
    now_.log.makeRoom();
    if (terrain_.empty() &&
        (std::holds_alternative<edits::Paint>(edit) || (restored != nullptr && !restored->terrain.empty()))) {
        terrain_.assign(file_.terrain.begin(), file_.terrain.end());
        now_.terrain = terrain_;
    }
    if (fences_.empty() &&
        (std::holds_alternative<edits::SetFence>(edit) || (restored != nullptr && !restored->fences.empty()))) {
        fences_.resize(file_.shape.cellCount());
        std::ranges::copy(file_.fences, fences_.begin());
        now_.fences = fences_;
    }
}

/// The large arrays come first, so that if there is no memory for them the edits are dropped whole.
void LevelState::applyWaiting() {
    if (openBatches_ > 0) {
        return;
    }
    const std::vector<Edit> taken = std::exchange(waiting_, {});
    std::ranges::for_each(taken, [&](const Edit& edit) { makeRoomFor(edit); });
    for (const Edit& edit : taken) {
        std::visit([this](const auto& kind) { apply(kind); }, edit);
    }
    if (areLinksOutdated_) {
        rebuildLinks();
    }
    now_.log.commit();
    version_ = now_.log.version();
}

void LevelState::setTerrain(Cell cell, std::uint8_t terrain) {
    if (now_.terrain[file_.shape.offsetOf(cell)] == terrain) {
        return;
    }
    now_.log.touch(cell);
    terrain_[file_.shape.offsetOf(cell)] = terrain;
}

void LevelState::setFences(Cell cell, std::uint8_t sides) {
    if (sidesAt(now_.fences, file_.shape, cell) == sides) {
        return;
    }
    now_.log.touch(cell);
    fences_[file_.shape.offsetOf(cell)] = sides;
}

void LevelState::apply(const edits::Paint& paint) {
    std::ranges::for_each(paint.cells, [&](Cell cell) { setTerrain(cell, paint.terrain); });
}

void LevelState::apply(const edits::SetDoor& door) {
    if (now_.isClosed[door.door] != door.isClosed) {
        std::ranges::for_each(file_.doors[door.door].cells, [&](Cell cell) { now_.log.touch(cell); });
        now_.isClosed[door.door] = door.isClosed;
        ++now_.doorChanges;
    }
}

void LevelState::apply(const edits::SetFence& fence) {
    const auto bar = [&](Cell cell, int side, bool isBarred) {
        const unsigned others = sidesAt(now_.fences, file_.shape, cell) & ~(1U << side);
        setFences(cell, static_cast<std::uint8_t>(others | (isBarred ? 1U << side : 0)));
    };
    const Topology topology = file_.shape.topology;
    const Cell beyond = neighbour(topology, fence.cell, fence.side);

    bar(fence.cell, fence.side, fence.barsLeaving);
    bar(beyond, oppositeDirection(topology, fence.side), fence.barsEntering);
}

void LevelState::apply(const edits::SetLink& link) {
    const auto stored = storedLinks_.find(link.name);
    const auto changed = linkChanges_.find(link.name);
    const std::optional inFile = stored != storedLinks_.end() ? std::optional(stored->second) : std::nullopt;
    const std::optional<LinkSpec> last = changed != linkChanges_.end() ? changed->second : inFile;
    if (last == link.link) {
        return;
    }
    for (const std::optional<LinkSpec>& spec : {last, link.link}) {
        if (spec) {
            now_.log.touch(spec->from);
            now_.log.touch(spec->to);
        }
    }
    areLinksOutdated_ = true;
    if (link.link == inFile) {
        linkChanges_.erase(link.name);
    } else {
        linkChanges_[link.name] = link.link;
    }
}

void LevelState::rebuildLinks() {
    LinkSet set;
    for (const nav::Link& link : file_.links) {
        if (const auto changed = linkChanges_.find(link.name); changed == linkChanges_.end()) {
            set.links.push_back(link);
        } else if (changed->second) {
            set.links.push_back({link.name, *changed->second});
        }
    }
    for (const auto& [name, link] : linkChanges_) {
        if (link && !storedLinks_.contains(name)) {
            set.links.push_back({name, *link});
        }
    }
    std::vector<LinkSpec> specs(set.links.size());
    std::ranges::transform(set.links, specs.begin(), &nav::Link::spec);
    set.table = linkChanges_.empty() ? file_.linkTable : std::make_shared<const LinkTable>(file_.shape, specs);
    now_.links = std::make_shared<const LinkSet>(std::move(set));
    areLinksOutdated_ = false;
}

void LevelState::apply(const Differences& wanted) {
    const Differences last = differencesWhileLocked();
    for (const auto& [cell, terrain] : last.terrain) {
        setTerrain(cell, file_.terrain[file_.shape.offsetOf(cell)]);
    }
    for (const auto& [cell, sides] : last.fences) {
        setFences(cell, sidesAt(file_.fences, file_.shape, cell));
    }
    std::ranges::for_each(last.closedDoors, [&](std::size_t door) { apply(edits::SetDoor{door, false}); });
    for (const auto& [name, link] : last.links) {
        const auto stored = storedLinks_.find(name);
        apply(edits::SetLink{name, stored != storedLinks_.end() ? std::optional(stored->second) : std::nullopt});
    }

    for (const auto& [cell, terrain] : wanted.terrain) {
        setTerrain(cell, terrain);
    }
    for (const auto& [cell, sides] : wanted.fences) {
        setFences(cell, sides);
    }
    std::ranges::for_each(wanted.closedDoors, [&](std::size_t door) { apply(edits::SetDoor{door, true}); });
    for (const auto& [name, link] : wanted.links) {
        apply(edits::SetLink{name, link});
    }
}

Differences LevelState::differences() const {
    const MutexLock lock(mutex_);
    return differencesWhileLocked();
}

Differences LevelState::differencesWhileLocked() const {
    Differences all{differingCells(file_.shape, now_.terrain, file_.terrain),
                    differingCells(file_.shape, now_.fences, file_.fences),
                    {},
                    linkChanges_};
    for (std::size_t door = 0; door < now_.isClosed.size(); ++door) {
        if (now_.isClosed[door]) {
            all.closedDoors.push_back(door);
        }
    }
    return all;
}

std::string_view LevelState::keepName(std::string_view name) {
    const MutexLock lock(mutex_);
    return *names_.emplace(name).first;
}

bool LevelState::knowsLink(std::string_view name) const {
    const MutexLock lock(mutex_);
    return storedLinks_.contains(name) || names_.contains(name);
}

GridChange LevelState::changeSince(Version version, const CostGrid& grid) const {
    std::vector<CellRect> edited;
    read([&](const Now& now) { now.log.since(version, edited); });
    return {grid, edited};
}

} // namespace navkiln::runtime
