#include "core/formats/merge/alignment.h"

#include "core/level/edits/edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/resize.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

template <typename Entry>
bool isRenameOf(const Entry& entry, Entry old) {
    old.name = entry.name;
    if constexpr (std::same_as<Entry, Terrain>) {
        return entry.glyph == old.glyph;
    } else if constexpr (std::same_as<Entry, Tileset>) {
        return entry.image == old.image;
    } else {
        return entry == old;
    }
}

void followRenames(Section section, const Level& side, Level& base, Level& other) {
    visitSection(side, section, [&]<typename Entries>(const Entries& entries) {
        const auto member = std::get<Entries Level::*>(sectionMembers);
        for (const auto& entry : entries) {
            if (findNamed(base.*member, entry.name) != nullptr || findNamed(other.*member, entry.name) != nullptr) {
                continue;
            }
            const auto old = std::ranges::find_if(base.*member, [&](const auto& known) {
                return findNamed(entries, known.name) == nullptr && findNamed(other.*member, known.name) != nullptr &&
                       isRenameOf(entry, known);
            });
            if (old != (base.*member).end()) {
                const EntryRef renamed{section, old->name};
                renameEntry(base, renamed, entry.name);
                renameEntry(other, renamed, entry.name);
            }
        }
    });
}

void followResize(const Level& side, Level& base, Level& other) {
    if (side.grid.bounds() == base.grid.bounds()) {
        return;
    }
    Resize resize = likeliestResize(base, side);
    if (other.grid.bounds() == base.grid.bounds()) {
        const Cell shift = resizeShift(base.grid, resize);
        bool losesWork = resizeLosses(other, resize).removed != resizeLosses(base, resize).removed;
        forEachCell(base.grid, [&](Cell cell, std::size_t) {
            if (side.grid.contains(cell + shift)) {
                return;
            }
            losesWork = losesWork || base.terrainAt(cell).name != other.terrainAt(cell).name;
            for (const TileLayer& layer : other.tileLayers) {
                const TileLayer* old = findNamed(base.tileLayers, layer.name);
                losesWork = losesWork || layer.tiles.at(cell) != (old != nullptr ? old->tiles.at(cell) : Tile());
            }
        });
        if (losesWork) {
            throw EditRefused("one side cut off a part of the map that the other changed");
        }
        resize.fill = std::max(0, indexOfNamed(other.terrains, base.terrains[groundTerrain(base)].name));
        resizeLevel(other, resize);
    } else if (other.grid.bounds() != side.grid.bounds() ||
               resizeShift(base.grid, likeliestResize(base, other)) != resizeShift(base.grid, resize)) {
        throw EditRefused("the two sides resized the map differently");
    }
    resize.fill = groundTerrain(base);
    resizeLevel(base, resize);
}

} // namespace

void followSide(const Level& side, Level& base, Level& other) {
    // Those that others refer to come first, so that the others then compare equal.
    followRenames(Section::Tilesets, side, base, other);
    followRenames(Section::Terrains, side, base, other);
    followResize(side, base, other);
    // A rule's setting under another name is about another rule, and an accepted finding is as good under any name.
    constexpr std::array skipped{Section::Tilesets, Section::Terrains, Section::Rules, Section::Accepted};
    for (const Section section : allSections) {
        if (std::ranges::count(skipped, section) == 0) {
            followRenames(section, side, base, other);
        }
    }
}

void separateGlyphs(const Level& base, const Level& ours, Level& theirs) {
    Level all{.terrains = ours.terrains};
    all.terrains.insert(all.terrains.end(), theirs.terrains.begin(), theirs.terrains.end());
    for (Terrain& terrain : theirs.terrains) {
        const bool isOnlyTheirs = !findNamed(base.terrains, terrain.name) && !findNamed(ours.terrains, terrain.name);
        if (isOnlyTheirs && std::ranges::any_of(ours.terrains, [&](const Terrain& our) {
                const Terrain* old = findNamed(base.terrains, our.name);
                return our.glyph == terrain.glyph && (old == nullptr || old->glyph != our.glyph);
            })) {
            terrain.glyph = freeGlyph(all);
            all.terrains.push_back(terrain);
        }
    }
}

} // namespace navkiln
