#include "core/level/edits/edits.h"

#include "core/level/edits/references.h"
#include "core/level/edits/tile_placing.h"
#include "core/level/schema/key.h"
#include "core/level/schema/validation.h"

#include <numeric>

namespace navkiln {
namespace {

int indexOfLargest(const std::vector<std::size_t>& counts) {
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

int existingIndex(const Level& level, const EntryRef& entry) {
    const int index = indexOfEntry(level, entry);
    if (index < 0) {
        throw EditRefused("There is no " + entryNoun(entry.section) + " named \"" + entry.name + "\".");
    }
    return index;
}

} // namespace

void renameEntry(Level& level, const EntryRef& entry, const std::string& name) {
    const int index = existingIndex(level, entry);
    if (name == entry.name) {
        return;
    }
    if (name.empty()) {
        throw EditRefused("A name cannot be empty.");
    }
    if (indexOfEntry(level, {entry.section, name}) >= 0) {
        throw EditRefused("Another " + entryNoun(entry.section) + " is already named \"" + name + "\".");
    }
    redirectReferences(level, entry.section, {{entry.name, name}});
    visitSection(level, entry.section, [&](auto& entries) { entries[index].name = name; });
}

void removeEntry(Level& level, const EntryRef& entry) {
    const int index = existingIndex(level, entry);
    const int count = entryCount(level, entry.section);
    if (count <= schema::sectionKey(entry.section).fewest) {
        throw EditRefused("A level needs at least one " + entryNoun(entry.section) + ".");
    }
    const bool takesTiles = entry.section == Section::TileLayers || entry.section == Section::Tilesets;
    const Level before = takesTiles ? level : Level();
    std::vector<int> newIndices(count);
    std::iota(newIndices.begin(), newIndices.begin() + index, 0);
    std::iota(newIndices.begin() + index, newIndices.end(), index - 1);
    newIndices[index] = -1;
    if (entry.section == Section::Terrains) {
        std::vector<std::size_t> others = terrainCounts(level);
        others.erase(others.begin() + index);
        newIndices[index] = indexOfLargest(others);
    }
    redirectIndices(level, entry.section, newIndices);
    redirectReferences(level, entry.section, {{entry.name, ""}});
    visitSection(level, entry.section, [&](auto& entries) { entries.erase(entries.begin() + index); });
    if (takesTiles) {
        uncoverGround(level, [&](Cell cell) { return coveringTerrain(before, cell).has_value(); });
    }
}

void moveEntry(Level& level, const EntryRef& entry, int index) {
    const int from = existingIndex(level, entry);
    const int count = entryCount(level, entry.section);
    const int to = std::clamp(index, 0, count - 1);
    visitSection(level, entry.section, [&](auto& entries) {
        auto moved = std::move(entries[from]);
        entries.erase(entries.begin() + from);
        entries.insert(entries.begin() + to, std::move(moved));
    });
    std::vector<int> newIndices(count);
    std::iota(newIndices.begin(), newIndices.end(), 0);
    newIndices.erase(newIndices.begin() + to);
    newIndices.insert(newIndices.begin() + from, to);
    redirectIndices(level, entry.section, newIndices);
}

void requireValid(const Level& level, Section section, int index) {
    if (const auto fault = schema::faultIn(level, section, index)) {
        throw EditRefused("The " + fault->key + " " + fault->complaint + ".");
    }
}

void setGlyph(Level& level, const std::string& terrain, const std::string& glyph) {
    const int index = existingIndex(level, {Section::Terrains, terrain});
    level.terrains[index].glyph = glyph;
    requireValid(level, Section::Terrains, index);
}

std::vector<std::size_t> terrainCounts(const Level& level) {
    std::vector<std::size_t> counts(level.terrains.size());
    std::vector<std::uint8_t> row(level.grid.width);
    for (int y = 0; y < level.grid.height; ++y) {
        level.cells.read({0, y}, row);
        for (const std::uint8_t terrain : row) {
            ++counts[terrain];
        }
    }
    return counts;
}

int groundTerrain(const Level& level) {
    std::vector<std::size_t> counts = terrainCounts(level);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        counts[index] = level.terrains[index].cost == blockedCost ? 0 : counts[index] + 1;
    }
    return indexOfLargest(counts);
}

} // namespace navkiln
