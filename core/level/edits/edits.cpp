#include "core/level/edits/edits.h"

#include "core/level/edits/references.h"

#include <numeric>

namespace navkiln {
namespace {

int placeOfLargest(const std::vector<std::size_t>& counts) {
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

int existingPlace(const Level& level, const EntryRef& entry) {
    const int place = indexOfEntry(level, entry);
    if (place < 0) {
        throw EditRefused("There is no " + entryNoun(entry.section) + " named \"" + entry.name + "\".");
    }
    return place;
}

} // namespace

void renameEntry(Level& level, const EntryRef& entry, const std::string& name) {
    const int place = existingPlace(level, entry);
    if (name == entry.name) {
        return;
    }
    if (name.empty()) {
        throw EditRefused("A name cannot be empty.");
    }
    if (indexOfEntry(level, {entry.section, name}) >= 0) {
        throw EditRefused("Another " + entryNoun(entry.section) + " is already named \"" + name + "\".");
    }
    redirectReferences(level, entry, name);
    visitSection(level, entry.section, [&](auto& entries) { entries[place].name = name; });
}

void removeEntry(Level& level, const EntryRef& entry) {
    const int place = existingPlace(level, entry);
    const int count = entryCount(level, entry.section);
    if (count == 1 && (entry.section == Section::Terrains || entry.section == Section::Agents)) {
        throw EditRefused("A level needs at least one " + entryNoun(entry.section) + ".");
    }
    std::vector<int> newPlaces(count);
    std::iota(newPlaces.begin(), newPlaces.begin() + place, 0);
    std::iota(newPlaces.begin() + place, newPlaces.end(), place - 1);
    newPlaces[place] = -1;
    if (entry.section == Section::Terrains) {
        std::vector<std::size_t> others = terrainCounts(level);
        others.erase(others.begin() + place);
        newPlaces[place] = placeOfLargest(others);
    }
    redirectPlaces(level, entry.section, newPlaces);
    redirectReferences(level, entry, {});
    visitSection(level, entry.section, [&](auto& entries) { entries.erase(entries.begin() + place); });
}

void moveEntry(Level& level, const EntryRef& entry, int place) {
    const int from = existingPlace(level, entry);
    const int count = entryCount(level, entry.section);
    const int to = std::clamp(place, 0, count - 1);
    visitSection(level, entry.section, [&](auto& entries) {
        auto moved = std::move(entries[from]);
        entries.erase(entries.begin() + from);
        entries.insert(entries.begin() + to, std::move(moved));
    });
    std::vector<int> newPlaces(count);
    std::iota(newPlaces.begin(), newPlaces.end(), 0);
    newPlaces.erase(newPlaces.begin() + to);
    newPlaces.insert(newPlaces.begin() + from, to);
    redirectPlaces(level, entry.section, newPlaces);
}

void setGlyph(Level& level, const std::string& terrain, const std::string& glyph) {
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(glyph, startsCharacter) != 1 || static_cast<unsigned char>(glyph[0]) < ' ') {
        throw EditRefused("A glyph is one printable character.");
    }
    for (const Terrain& other : level.terrains) {
        if (other.glyph == glyph && other.name != terrain) {
            throw EditRefused("The terrain \"" + other.name + "\" already has the glyph " + glyph);
        }
    }
    level.terrains[existingPlace(level, {Section::Terrains, terrain})].glyph = glyph;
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
    for (std::size_t place = 0; place < counts.size(); ++place) {
        counts[place] = level.terrains[place].cost == blockedCost ? 0 : counts[place] + 1;
    }
    return placeOfLargest(counts);
}

} // namespace navkiln
