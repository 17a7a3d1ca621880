#include "core/bake/hashes.h"

#include "core/base/byte_writer.h"
#include "core/level/agent_grid.h"
#include "core/level/agent_profile.h"
#include "core/level/schema/baked_keys.h"

#include <xxhash.h>

#include <cstring>
#include <set>

namespace navkiln {
namespace {

/// Raise it when the same level would bake to data with another meaning, so that old bakes become stale.
constexpr int bakeRevision = 1;

/// XXH3-128 of a stream of values. Lists start with their length, so no two streams share their bytes.
class Hasher {
public:
    Hasher() {
        if (XXH3_128bits_reset(state_.get()) != XXH_OK) {
            throw std::bad_alloc();
        }
    }

    void whole(std::size_t value) { pending_.u32(value); }
    void real(double value) { pending_.f64(value); }
    void text(std::string_view value) { block(std::span(value)); }

    /// Adds nothing for an empty text.
    void textIfAny(std::string_view value) {
        if (!value.empty()) {
            text(value);
        }
    }

    template <typename Byte>
    void block(std::span<const Byte> bytes) {
        whole(bytes.size());
        flush();
        XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
    }

    template <typename Cells>
    void cells(const Cells& list) {
        whole(list.size());
        for (const Cell cell : list) {
            whole(cell.x);
            whole(cell.y);
        }
    }

    std::string hex() {
        flush();
        XXH128_canonical_t digest;
        XXH128_canonicalFromHash(&digest, XXH3_128bits_digest(state_.get()));
        constexpr std::string_view digits = "0123456789abcdef";
        std::string result;
        for (const unsigned char byte : digest.digest) {
            result += {digits[byte / 16], digits[byte % 16]};
        }
        return result;
    }

private:
    void flush() {
        XXH3_128bits_update(state_.get(), pending_.bytes.data(), pending_.bytes.size());
        pending_.bytes.clear();
    }

    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(), &XXH3_freeState};
    ByteWriter pending_;
};

/// The keys that the table marks Baked. The rest of this file is the BakedByHand ones, whose bytes must never change.
std::string bakedKeys(Section section, const void* entry) {
    return schema::bakedKeysText(*schema::sectionKey(section).record, entry);
}

/// Terrains that cost the same to each of some agents are one class. Classes are numbered as the map first shows
/// them, so neither the terrains' order nor an unpainted one matters.
class TerrainClasses {
public:
    TerrainClasses(const Level& level, std::set<const Agent*> agents) : level_(level), agents_(std::move(agents)) {
        classOf_.fill(unseen);
    }

    void classifyRow(int y, std::span<std::uint8_t> classes) {
        level_.cells.read({0, y}, classes);
        // Terrains come in patches, so most blocks are all one, which a single comparison shows.
        constexpr std::size_t block = 16;
        for (; classes.size() > block; classes = classes.subspan(block)) {
            if (std::memcmp(classes.data(), classes.data() + 1, block) == 0) {
                std::memset(classes.data(), classOf(classes.front()), block);
            } else {
                classifyEach(classes.first(block));
            }
        }
        classifyEach(classes);
    }

    /// One terrain of each class.
    const std::vector<const Terrain*>& examples() const { return examples_; }

private:
    static constexpr std::uint8_t unseen = maxTerrains;

    void classifyEach(std::span<std::uint8_t> cells) {
        for (std::uint8_t& cell : cells) {
            cell = classOf(cell);
        }
    }

    std::uint8_t classOf(std::uint8_t terrain) {
        return classOf_[terrain] != unseen ? classOf_[terrain] : assignClass(terrain);
    }

    std::uint8_t assignClass(std::uint8_t index) {
        const Terrain& terrain = level_.terrains[index];
        const auto alike = std::ranges::find_if(examples_, [&](const Terrain* other) {
            return std::ranges::all_of(
                       agents_, [&](const Agent* agent) { return agent->costOf(terrain) == agent->costOf(*other); }) &&
                   bakedKeys(Section::Terrains, &terrain) == bakedKeys(Section::Terrains, other);
        });
        classOf_[index] = static_cast<std::uint8_t>(alike - examples_.begin());
        if (alike == examples_.end()) {
            examples_.push_back(&terrain);
        }
        return classOf_[index];
    }

    const Level& level_;
    std::set<const Agent*> agents_;
    std::array<std::uint8_t, maxTerrains + 1> classOf_{};
    std::vector<const Terrain*> examples_;
};

template <typename Entry>
std::vector<const Entry*> byName(const std::vector<Entry>& entries) {
    std::vector<const Entry*> sorted;
    sorted.reserve(entries.size());
    for (const Entry& entry : entries) {
        sorted.push_back(&entry);
    }
    std::ranges::sort(sorted, [](const Entry* a, const Entry* b) { return a->name < b->name; });
    return sorted;
}

std::set<const Agent*> bakedAgents(const Level& level) {
    std::set<const Agent*> agents;
    for (const Field& field : level.fields) {
        agents.insert(&agentNamed(level, field.agent));
    }
    for (const Route& route : level.routes) {
        agents.insert(&agentNamed(level, route.agent));
    }
    return agents;
}

void hashMap(Hasher& hasher, const Level& level, TerrainClasses& classes) {
    const GridShape& shape = level.grid;
    hasher.text(nameOf(shape.topology));
    if (shape.topology == Topology::Square8) {
        hasher.text(nameOf(shape.corners));
        hasher.real(shape.diagonalCost);
    }
    hasher.whole(shape.height);
    std::vector<std::uint8_t> row(shape.width);
    for (int y = 0; y < shape.height; ++y) {
        classes.classifyRow(y, row);
        hasher.block<std::uint8_t>(row);
    }
    // In the level's order, which breaks ties between links.
    hasher.whole(level.links.size());
    for (const Link& link : level.links) {
        hasher.cells(std::array{link.from, link.to});
        hasher.real(link.cost);
        hasher.whole(link.twoWay);
        hasher.textIfAny(bakedKeys(Section::Links, &link));
    }
    if (const std::vector<std::uint8_t> exits = level.fences.barredExits();
        !exits.empty() && !std::ranges::all_of(bakedAgents(level), &Agent::ignoresFences)) {
        hasher.block<std::uint8_t>(exits);
    }
    hasher.textIfAny(schema::bakedKeysText(schema::levelKeys(), &level));
}

void hashProfile(Hasher& hasher, const Level& level, const AgentProfile& profile, const TerrainClasses& classes) {
    const Agent& agent = agentNamed(level, profile.agent);
    hasher.whole(agent.size);
    hasher.textIfAny(bakedKeys(Section::Agents, &agent));
    for (const Terrain* terrain : classes.examples()) {
        hasher.real(agent.costOf(*terrain));
        hasher.textIfAny(bakedKeys(Section::Terrains, terrain));
    }
    std::set<Cell> closedCells;
    for (const Door& door : level.doors) {
        if (std::ranges::binary_search(profile.closed, door.name)) {
            closedCells.insert(door.cells.begin(), door.cells.end());
            if (const std::string keys = bakedKeys(Section::Doors, &door); !keys.empty()) {
                hasher.cells(door.cells);
                hasher.text(keys);
            }
        }
    }
    hasher.cells(closedCells);
}

void hashMarkerKeys(Hasher& hasher, const Level& level, const std::vector<std::string>& names, bool isOrdered) {
    std::set<std::tuple<std::size_t, Cell, std::string>> markers;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Marker& marker = entryNamed(level.markers, "marker", names[index]);
        markers.emplace(isOrdered ? index : 0, marker.at, bakedKeys(Section::Markers, &marker));
    }
    for (const auto& [index, at, keys] : markers) {
        hasher.textIfAny(keys.empty() ? keys : std::to_string(index) + cellText(at) + keys);
    }
}

} // namespace

std::string inputsHash(const Level& level) {
    Hasher hasher;
    hasher.whole(bakeRevision);
    hasher.whole(level.fields.size());
    hasher.whole(level.routes.size());
    if (level.fields.empty() && level.routes.empty()) {
        return hasher.hex();
    }

    TerrainClasses classes(level, bakedAgents(level));
    hashMap(hasher, level, classes);
    for (const Field* field : byName(level.fields)) {
        hasher.text(field->name);
        hashProfile(hasher, level, {level, field->agent, field->closed}, classes);
        const std::vector<Cell> goals = markerCells(level, field->goals);
        hasher.cells(std::set(goals.begin(), goals.end()));
        hashMarkerKeys(hasher, level, field->goals, false);
        hasher.textIfAny(bakedKeys(Section::Fields, field));
    }
    for (const Route* route : byName(level.routes)) {
        hasher.text(route->name);
        hashProfile(hasher, level, {level, route->agent, route->closed}, classes);
        hasher.cells(markerCells(level, route->via));
        hasher.whole(route->loop);
        hasher.whole(route->smooth);
        hashMarkerKeys(hasher, level, route->via, true);
        hasher.textIfAny(bakedKeys(Section::Routes, route));
    }
    return hasher.hex();
}

std::string contentsHash(const Bake& bake) {
    Hasher hasher;
    hasher.whole(bake.fields.size());
    for (const BakedField* field : byName(bake.fields)) {
        hasher.text(field->name);
        hasher.block<std::uint8_t>(field->data);
    }
    hasher.whole(bake.routes.size());
    for (const BakedRoute* route : byName(bake.routes)) {
        hasher.text(route->name);
        hasher.real(route->cost);
        hasher.cells(route->cells);
        hasher.whole(route->waypoints.size());
        for (const std::uint32_t index : route->waypoints) {
            hasher.whole(index);
        }
    }
    return hasher.hex();
}

} // namespace navkiln
