#include "core/level/schema/validation.h"

#include "core/level/objects.h"
#include "core/level/schema/key.h"
#include "core/text/wording.h"

#include <set>

namespace navkiln::schema {
namespace {

std::optional<Fault> faultInTerrain(const Level& level, const Terrain& terrain) {
    const std::string& glyph = terrain.glyph;
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(glyph, startsCharacter) != 1 || static_cast<unsigned char>(glyph[0]) < ' ') {
        return Fault{"glyph", "must be one character that can be printed"};
    }
    for (const Terrain& other : level.terrains) {
        if (other.glyph == glyph && &other != &terrain) {
            return Fault{"glyph", "is " + inQuotes(glyph) + ", which terrain " + inQuotes(other.name) +
                                      " has too; choose another"};
        }
    }
    if (terrain.art && terrain.art->tile > lastPatternStart(terrain.art->pattern, level.grid.topology)) {
        return Fault{"art", "has a pattern that runs past tile " + std::to_string(maxTileIndex)};
    }
    return std::nullopt;
}

std::optional<Fault> faultInTileset(const Tileset& tileset, Topology topology) {
    for (const auto& [tile, spelling] : tileset.fences) {
        // A game's levels may have other grids than its sheet was drawn for.
        if (!tileset.isShared && !parseTileFences(topology, {}, spelling)) {
            return Fault{"fences", "has " + inQuotes(spelling) + " for tile " + std::to_string(tile) +
                                       ", but each of a tile's fences is " + fenceSpellingsText(topology)};
        }
    }
    for (const EdgeSet& set : tileset.edgeSets) {
        for (const auto& [tile, marks] : set.tiles) {
            if (marks.size() != edgePlaces || std::ranges::max(marks) > std::ssize(set.colors)) {
                return Fault{"edge_sets", "has tile " + std::to_string(tile) + " in " + inQuotes(set.name) +
                                              ", which needs 8 numbers from 0 to " + std::to_string(set.colors.size())};
            }
        }
    }
    for (const auto& [tile, animation] : tileset.animations) {
        if (animation.milliseconds.size() != 1 && animation.milliseconds.size() != animation.tiles.size()) {
            return Fault{"animations", "has tile " + std::to_string(tile) +
                                           ", whose `ms` needs one number, or one for each of its `tiles`"};
        }
    }
    return std::nullopt;
}

std::optional<Fault> faultInClass(const Level& level, const ObjectClass& objectClass) {
    for (const ClassField& field : objectClass.fields) {
        const auto fault = [&](const std::string& complaint) {
            return Fault{"fields", "has " + inQuotes(field.name) + ", " + complaint};
        };
        if (field.type == FieldType::Choice && field.choices.empty()) {
            return fault("which needs `choices`");
        }
        if (field.highest && field.lowest > field.highest) {
            return fault("whose `min` is above its `max`");
        }
        if (!field.fallback.absent() && pointsSomewhere(field.type)) {
            return fault("which cannot have a default, since each level has its own places");
        }
        if (const auto why = faultInValue(level, field, field.fallback)) {
            return fault("whose default " + *why);
        }
    }
    return std::nullopt;
}

std::optional<Fault> faultInStamp(const SavedStamp& stamp) {
    const int count = stamp.size.x * stamp.size.y;
    const auto fits = [&](const std::vector<int>& numbers) { return numbers.empty() || std::ssize(numbers) == count; };
    const auto layerFits = [&](const StampLayer& layer) {
        return std::ssize(layer.tilesets) == count && std::ssize(layer.tiles) == count && fits(layer.flips);
    };
    const bool allFit =
        fits(stamp.cells) && fits(stamp.ground) && fits(stamp.fences) && std::ranges::all_of(stamp.layers, layerFits);
    return allFit ? std::nullopt
                  : std::optional(Fault{"size", "makes " + counted(count, "cell") + ", but a list has another length"});
}

std::optional<Fault> faultInPortal(const Portal& portal) {
    if (portal.anywhere && portal.forced) {
        return Fault{"forced", "cannot go with `anywhere`: every step would set the portal off"};
    }
    if (portal.anywhere && !portal.cells.empty()) {
        return Fault{"anywhere", "cannot go with `cells`; give one or the other"};
    }
    if (portal.to.at.has_value() != portal.to.marker.empty()) {
        return Fault{"to", "needs either `at` or `marker`"};
    }
    return portal.cost > 0 ? std::nullopt : std::optional(Fault{"cost", "must be above 0"});
}

std::optional<Fault> faultInCheck(const Check& check) {
    if (check.expect != Expectation::Fair) {
        if (check.from.empty() || check.to.empty()) {
            return Fault{check.from.empty() ? "from" : "to", "must name a marker"};
        }
        const char* stray = !check.sides.empty()       ? "sides"
                            : !check.className.empty() ? "class"
                            : check.tolerance          ? "tolerance"
                                                       : nullptr;
        return stray != nullptr ? std::optional(Fault{stray, "only goes with `expect: fair`"}) : std::nullopt;
    }
    if (!check.from.empty()) {
        return Fault{"from", "cannot go with `expect: fair`; list the markers to compare in `sides`"};
    }
    if (const std::set distinct(check.sides.begin(), check.sides.end());
        distinct.size() < std::max<std::size_t>(2, check.sides.size())) {
        return Fault{"sides", "must name two or more markers, each once"};
    }
    if (!check.to.empty() && !check.className.empty()) {
        return Fault{"class", "cannot go with `to`; give one or the other"};
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> faultIn(const Level& level, Section section, int index) {
    if (section == Section::Terrains) {
        return faultInTerrain(level, level.terrains[index]);
    }
    if (section == Section::Search && !heuristicFits(level.search.heuristic, level.grid.topology)) {
        return Fault{"heuristic", "is " + nameOf(level.search.heuristic) + ", which does not fit a " +
                                      nameOf(level.grid.topology) + " grid; choose another, or `auto`"};
    }
    if (section == Section::Tilesets) {
        return faultInTileset(level.tilesets[index], level.grid.topology);
    }
    if (section == Section::Classes) {
        return faultInClass(level, level.classes[index]);
    }
    if (section == Section::Stamps) {
        return faultInStamp(level.stamps[index]);
    }
    if (section == Section::Checks) {
        return faultInCheck(level.checks[index]);
    }
    if (section == Section::Portals) {
        return faultInPortal(level.portals[index]);
    }
    if (section == Section::Links && level.links[index].cost <= 0) {
        return Fault{"cost", "must be above 0"};
    }
    if (section == Section::Accepted &&
        level.accepted[index].reason.find_first_not_of(" \t\r\n") == std::string::npos) {
        return Fault{"reason", "is empty; say why the finding is fine"};
    }
    return std::nullopt;
}

int mostEntries(const Level& level, Section section) {
    return section == Section::TileLayers ? maxTileLayers(level.grid) : sectionKey(section).most;
}

} // namespace navkiln::schema
