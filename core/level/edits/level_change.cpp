#include "core/level/edits/level_change.h"

#include "core/level/edits/edits.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

bool sameApartFromTiles(TileLayer one, TileLayer other) {
    one.tiles = other.tiles = {};
    return one == other;
}

bool sectionDiffers(const Level& before, const Level& after, Section section) {
    if (section == Section::TileLayers) {
        return !std::ranges::equal(before.tileLayers, after.tileLayers, sameApartFromTiles);
    }
    bool differs = (section == Section::Search && before.search != after.search) ||
                   (section == Section::Source && before.source != after.source);
    visitSection(before, section, [&]<typename Entries>(const Entries& old) {
        visitSection(after, section, [&](const auto& now) {
            if constexpr (std::is_same_v<decltype(now), const Entries&>) {
                differs = old != now;
            }
        });
    });
    return differs;
}

/// A quick answer for a drag, which spares it a copy of the level.
bool movesEntries(const Level& before, const Level& after) {
    const auto sameEnds = [](const Link& one, const Link& other) {
        return one.from == other.from && one.to == other.to;
    };
    return !std::ranges::equal(before.markers, after.markers, {}, &Marker::at, &Marker::at) ||
           !std::ranges::equal(before.doors, after.doors, {}, &Door::cells, &Door::cells) ||
           !std::ranges::equal(before.links, after.links, sameEnds);
}

/// Gives `level` the looks and properties of `model`, and the name of one renamed entry in each section. Whatever is
/// not copied here counts as navigation, so a new member errs on the safe side.
void copyNamesAndLooks(Level& level, const Level& model, const std::set<Section>& sections) {
    for (const Section section : sections) {
        const int count = entryCount(level, section);
        for (int index = 0; count == entryCount(model, section) && index < count; ++index) {
            const std::string name = entryName(model, section, index);
            if (const EntryRef entry{section, entryName(level, section, index)}; entry.name != name) {
                if (!name.empty() && indexOfEntry(level, {section, name}) < 0) {
                    renameEntry(level, entry, name);
                }
                break;
            }
        }
    }
    const auto copy = [](auto& entries, const auto& models, auto... members) {
        for (std::size_t index = 0; index < std::min(entries.size(), models.size()); ++index) {
            ((entries[index].*members = models[index].*members), ...);
        }
    };
    copy(level.terrains, model.terrains, &Terrain::glyph, &Terrain::color, &Terrain::art, &Terrain::properties,
         &Terrain::isShared);
    copy(level.markers, model.markers, &Marker::properties, &Marker::className, &Marker::layer, &Marker::sprite);
    copy(level.agents, model.agents, &Agent::isShared);
    copy(level.doors, model.doors, &Door::properties);
    copy(level.links, model.links, &Link::properties);
}

} // namespace

LevelChange changeBetween(const Level& before, const Level& after) {
    LevelChange change{.terrain = before.cells.difference(after.cells).united(before.fences.difference(after.fences)),
                       .settings = before.name != after.name || before.grid != after.grid ||
                                   before.view != after.view || before.properties != after.properties};
    change.tiles = before.ground.difference(after.ground);
    for (std::size_t index = 0; index < std::min(before.tileLayers.size(), after.tileLayers.size()); ++index) {
        change.tiles = change.tiles.united(before.tileLayers[index].tiles.difference(after.tileLayers[index].tiles));
    }
    for (std::size_t index = 0; index < Spelling<Section>::names.size(); ++index) {
        if (const auto section = static_cast<Section>(index); sectionDiffers(before, after, section)) {
            change.sections.insert(section);
        }
    }
    std::set<Section> searched = change.sections;
    for (const Section unread :
         {Section::Rules, Section::Accepted, Section::Tilesets, Section::TileLayers, Section::Source, Section::Portals,
          Section::Classes, Section::ObjectLayers, Section::Pictures, Section::Stamps}) {
        searched.erase(unread);
    }
    change.navigation =
        !change.terrain.empty() || before.grid != after.grid || (!searched.empty() && movesEntries(before, after));
    if (!change.navigation && !searched.empty()) {
        Level disguised = before;
        copyNamesAndLooks(disguised, after, searched);
        change.navigation =
            std::ranges::any_of(searched, [&](Section section) { return sectionDiffers(disguised, after, section); });
    }
    return change;
}

} // namespace navkiln
