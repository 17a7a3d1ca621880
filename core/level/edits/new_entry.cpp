#include "core/level/edits/new_entry.h"

#include "core/level/agent_grid.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/schema/validation.h"

namespace navkiln {
namespace {

void requireMarkers(const Level& level, std::size_t count, Section section) {
    if (level.markers.size() < count) {
        throw EditRefused("A " + entryNoun(section) + " needs " + (count == 1 ? "a marker" : "two markers") +
                          ". Place " + (count == 1 ? "one" : "them") + " with the marker tool first.");
    }
}

/// The first marker of a kind or, failing that, any marker but `other`.
std::string likelyMarker(const Level& level, MarkerKind kind, const std::string& other = {}) {
    const auto rank = [&](const Marker& marker) { return marker.name == other ? 2 : marker.kind == kind ? 0 : 1; };
    return std::ranges::min_element(level.markers, {}, rank)->name;
}

std::vector<std::string> likelyEnds(const Level& level, Section section) {
    requireMarkers(level, 2, section);
    const std::string to = likelyMarker(level, MarkerKind::Goal);
    return {likelyMarker(level, MarkerKind::Spawn, to), to};
}

} // namespace

void requireRoom(const Level& level, Section section) {
    if (const int limit = schema::mostEntries(level, section); entryCount(level, section) >= limit) {
        throw EditRefused("This level can have at most " + std::to_string(limit) + " " + entryNoun(section) + "s.");
    }
}

EntryRef addEntry(Level& level, Section section, Cell cell) {
    requireRoom(level, section);
    std::string name = freeName(level, section,
                                section == Section::TileLayers     ? "layer"
                                : section == Section::ObjectLayers ? "objects"
                                                                   : entryNoun(section));
    switch (section) {
    case Section::Terrains:
        level.terrains.push_back({.name = name, .glyph = freeGlyph(level)});
        break;
    case Section::Agents:
        level.agents.push_back({.name = name});
        break;
    case Section::Markers:
        return addMarker(level, MarkerKind::Point, cell);
    case Section::Doors:
        level.doors.push_back({.name = name, .cells = {cell}});
        break;
    case Section::Links: {
        const Cell to{(cell.x + 3) % level.grid.width, cell.y};
        level.links.push_back({.name = name, .from = cell, .to = to, .cost = 5});
        break;
    }
    case Section::Portals:
        level.portals.push_back({.name = name, .cells = {cell}, .to = {"next", Cell()}});
        break;
    case Section::Fields: {
        requireMarkers(level, 1, section);
        const std::string goal = likelyMarker(level, MarkerKind::Goal);
        name = freeName(level, section, "to-" + goal);
        level.fields.push_back({.name = name, .goals = {goal}});
        break;
    }
    case Section::Routes:
        level.routes.push_back({.name = name, .via = likelyEnds(level, section)});
        break;
    case Section::Checks: {
        const std::vector<std::string> ends = likelyEnds(level, section);
        level.checks.push_back({.name = name, .from = ends[0], .to = ends[1]});
        break;
    }
    case Section::Classes:
        level.classes.push_back({.name = name});
        break;
    case Section::ObjectLayers:
        level.objectLayers.push_back({.name = name});
        break;
    case Section::TileLayers:
        level.tileLayers.push_back({.name = name, .tiles = {level.grid.width, level.grid.height}});
        break;
    default:
        throw std::logic_error("addEntry cannot make a " + entryNoun(section));
    }
    return {section, name};
}

void fitToExpectation(const Level& level, Check& check) {
    if (check.expect == Expectation::Fair) {
        check.sides = namesOfKind(level, MarkerKind::Spawn);
        if (check.sides.size() < 2) {
            requireMarkers(level, 2, Section::Checks);
            check.sides = {check.from, likelyMarker(level, MarkerKind::Spawn, check.from)};
        }
        check.to = std::ranges::count(check.sides, check.to) > 0 ? "" : check.to;
        check.from.clear();
        check.minCost = check.maxCost = std::nullopt;
    } else if (!check.sides.empty()) {
        check.from = check.sides.front();
        check.to = check.to.empty() ? likelyMarker(level, MarkerKind::Goal, check.from) : check.to;
        check.sides.clear();
        check.className.clear();
        check.tolerance.reset();
    }
}

bool lacksFieldForGoal(const Level& level) {
    return level.fields.empty() && level.routes.empty() &&
           std::ranges::count(level.markers, MarkerKind::Goal, &Marker::kind) > 0;
}

EntryRef duplicateEntry(Level& level, const EntryRef& entry) {
    requireRoom(level, entry.section);
    const int index = indexOfEntry(level, entry);
    EntryRef copy{entry.section, freeName(level, entry.section, entry.name)};
    visitSection(level, entry.section, [&](auto& entries) {
        entries.push_back(entries.at(index));
        entries.back().name = copy.name;
        if constexpr (requires { entries.back().isShared; }) {
            entries.back().isShared = false;
        }
    });
    if (entry.section == Section::Terrains) {
        level.terrains.back().glyph = freeGlyph(level);
    } else if (entry.section == Section::Tilesets) {
        dropUnfitFences(level.tilesets.back(), level.grid.topology);
    }
    moveEntry(level, copy, index + 1);
    return copy;
}

EntryRef addTileset(Level& level, Tileset tileset) {
    requireRoom(level, Section::Tilesets);
    tileset.name = freeName(level, Section::Tilesets, tileset.name.empty() ? "tileset" : tileset.name);
    level.tilesets.push_back(std::move(tileset));
    if (level.tileLayers.empty()) {
        addEntry(level, Section::TileLayers);
    }
    return {Section::Tilesets, level.tilesets.back().name};
}

EntryRef addMarker(Level& level, MarkerKind kind, Cell cell) {
    const std::string name = freeName(level, Section::Markers, nameOf(kind));
    level.markers.push_back({.name = name, .at = cell, .kind = kind, .key = kind == MarkerKind::Key ? name : ""});
    return {Section::Markers, name};
}

std::string freeGlyph(const Level& level, const std::string& wanted) {
    const auto isFree = [&](const std::string& glyph) {
        return !glyph.empty() && std::ranges::find(level.terrains, glyph, &Terrain::glyph) == level.terrains.end();
    };
    std::string glyph = wanted;
    for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
        if (isFree(glyph)) {
            return glyph;
        }
        glyph = std::string(1, letter);
    }
    // Then the accented letters from U+0100, of which there are more than a level can have terrains.
    for (unsigned code = 0x100; !isFree(glyph); ++code) {
        glyph = {static_cast<char>(0xC0U | code >> 6U), static_cast<char>(0x80U | (code & 0x3FU))};
    }
    return glyph;
}

} // namespace navkiln
