#include "core/world/world.h"

#include "core/level/agent_grid.h"
#include "core/level/entries.h"

#include <charconv>

namespace navkiln {
namespace {

void takeAgents(Level& level, const std::vector<Agent>& agents) {
    level.agents = agents;
    for (Agent& agent : level.agents) {
        std::erase_if(agent.costs, [&](const auto& cost) { return findNamed(level.terrains, cost.first) == nullptr; });
    }
    const auto forget = [](auto& entry) { entry.agent.clear(); };
    std::ranges::for_each(level.fields, forget);
    std::ranges::for_each(level.routes, forget);
    std::ranges::for_each(level.checks, forget);
}

std::optional<Cell> cellInText(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char letter) { return letter == ' ' || letter == '[' || letter == ']'; });
    Cell cell;
    const char* end = bare.data() + bare.size();
    const auto x = std::from_chars(bare.data(), end, cell.x);
    if (x.ec != std::errc() || x.ptr == end || *x.ptr != ',') {
        return std::nullopt;
    }
    const auto y = std::from_chars(x.ptr + 1, end, cell.y);
    return y.ec == std::errc() && y.ptr == end ? std::optional(cell) : std::nullopt;
}

} // namespace

int World::indexOf(std::string_view level) const {
    const auto found = std::ranges::lower_bound(levels, level, {}, &WorldLevel::name);
    return found != levels.end() && found->name == level ? static_cast<int>(found - levels.begin()) : -1;
}

int World::levelNamed(std::string_view level) const {
    return indexOf(level) >= 0 ? indexOf(level) : static_cast<int>(&entryNamed(levels, "level", level) - levels.data());
}

bool World::takesAgents(const WorldLevel& member) const {
    const bool listsItsOwn =
        member.lines && member.lines->entries.contains({Section::Agents, member.own->agents.front().name});
    return !agents.empty() && member.own->agents == Level().agents && !listsItsOwn;
}

void World::setLevel(int index, std::shared_ptr<const Level> own) {
    WorldLevel& member = levels[index];
    member.level = member.own = std::move(own);
    const auto shiftOf = [&](const Portal& portal) {
        const int to = member.portalsInFileCells.contains(portal.name) ? indexOf(portal.to.level) : -1;
        return to >= 0 ? levels[to].origin : Cell();
    };
    const auto isShifted = [&](const Portal& portal) { return shiftOf(portal) != Cell(); };
    if (!takesAgents(member) && member.worldPortals.empty() && std::ranges::none_of(member.own->portals, isShifted)) {
        return;
    }
    Level level = *member.own;
    if (takesAgents(member)) {
        takeAgents(level, agents);
    }
    for (Portal& portal : level.portals) {
        if (portal.to.at) {
            portal.to.at = *portal.to.at - shiftOf(portal);
        }
    }
    for (const std::size_t added : member.worldPortals) {
        Portal portal = portals[added].portal;
        portal.name = freeName(level, Section::Portals, portal.name);
        std::erase_if(portal.cells, [&](Cell cell) { return !level.grid.contains(cell); });
        level.portals.push_back(std::move(portal));
    }
    member.level = std::make_shared<const Level>(std::move(level));
}

const Agent& World::agentNamed(std::string_view agent) const {
    const std::vector<Agent>& first = agents.empty() ? levels[std::max(indexOf(start.level), 0)].level->agents : agents;
    if (const Agent* found = agent.empty() ? first.data() : findNamed(first, agent)) {
        return *found;
    }
    for (const WorldLevel& member : levels) {
        if (const Agent* found = findNamed(member.level->agents, agent)) {
            return *found;
        }
    }
    return entryNamed(first, "agent", agent);
}

std::vector<Cell> World::arrivalsOf(const WorldLevel& member, const Portal& portal) const {
    const int level = member.alignedPortals.contains(portal.name) ? indexOf(portal.to.level) : -1;
    const Marker* marker =
        level >= 0 && !portal.to.at ? findNamed(levels[level].level->markers, portal.to.marker) : nullptr;
    if (level < 0 || portal.cells.empty() || (!portal.to.at && marker == nullptr)) {
        return {};
    }
    const Cell corner = boundsOf(portal.cells).topLeft();
    std::vector<Cell> arrivals;
    arrivals.reserve(portal.cells.size());
    for (const Cell cell : portal.cells) {
        const Cell offset = cell - corner;
        arrivals.push_back(marker == nullptr ? *portal.to.at + offset
                                             : marker->at + Cell{std::min(offset.x, marker->size.x - 1),
                                                                 std::min(offset.y, marker->size.y - 1)});
    }
    return arrivals;
}

FileLine World::placeOf(int level, const std::optional<EntryRef>& entry, std::span<const Cell> cells) const {
    if (level < 0) {
        return {file, lines.of(entry)};
    }
    const WorldLevel& member = levels[level];
    const int portal = entry && entry->section == Section::Portals ? indexOfEntry(*member.level, *entry) : -1;
    if (const std::size_t* added = portal >= 0 ? member.worldPortalAt(portal) : nullptr) {
        return portals[*added].place;
    }
    return {member.file, member.lines->of(entry, cells)};
}

std::vector<Portal> World::plainPortalsOf(const WorldLevel& member) const {
    std::vector<Portal> plain;
    for (const Portal& portal : member.level->portals) {
        const std::vector<Cell> arrivals = arrivalsOf(member, portal);
        if (arrivals.empty()) {
            plain.push_back(portal);
        }
        for (std::size_t at = 0; at < arrivals.size(); ++at) {
            Portal& part = plain.emplace_back(portal);
            part.cells = {portal.cells[at]};
            part.to = {portal.to.level, arrivals[at]};
        }
    }
    return plain;
}

std::string placeText(const Destination& place) {
    return place.level + ":" +
           (place.at ? std::to_string(place.at->x) + "," + std::to_string(place.at->y) : place.marker);
}

std::optional<Destination> parsePlace(const World& world, std::string_view text) {
    std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    for (std::size_t later = colon; later != std::string_view::npos; later = text.find(':', later + 1)) {
        colon = world.indexOf(text.substr(0, later)) >= 0 ? later : colon;
    }
    const std::string_view rest = text.substr(colon + 1);
    const int level = world.indexOf(text.substr(0, colon));
    const bool isMarker = level >= 0 && findNamed(world.levels[level].own->markers, rest) != nullptr;
    const std::optional<Cell> cell = isMarker ? std::nullopt : cellInText(rest);
    return Destination{std::string(text.substr(0, colon)), cell, cell ? "" : std::string(rest)};
}

} // namespace navkiln
