#pragma once

#include "core/level/level.h"

#include <string>
#include <vector>

namespace navkiln {

/// Calls `visit` with the section's vector of entries. `search` and `source` have none.
template <typename AnyLevel, typename Visit>
void visitSection(AnyLevel& level, Section section, Visit visit) {
    switch (section) {
    case Section::Terrains:
        return visit(level.terrains);
    case Section::Agents:
        return visit(level.agents);
    case Section::Markers:
        return visit(level.markers);
    case Section::Doors:
        return visit(level.doors);
    case Section::Links:
        return visit(level.links);
    case Section::Fields:
        return visit(level.fields);
    case Section::Routes:
        return visit(level.routes);
    case Section::Checks:
        return visit(level.checks);
    case Section::Rules:
        return visit(level.rules);
    case Section::Accepted:
        return visit(level.accepted);
    case Section::Tilesets:
        return visit(level.tilesets);
    case Section::TileLayers:
        return visit(level.tileLayers);
    case Section::Search:
    case Section::Source:
        return;
    }
}

std::vector<std::string> entryNames(const Level& level, Section section);

int entryCount(const Level& level, Section section);
std::string entryName(const Level& level, Section section, int index);

/// The entry's index in its section, or -1.
int indexOfEntry(const Level& level, const EntryRef& entry);

/// `stem` if it is free, or else the first free one of "stem-2", "stem-3" and so on.
std::string freeName(const Level& level, Section section, const std::string& stem);

/// "marker", "tile layer".
std::string entryNoun(Section section);

/// Where the entry lies on the map; empty for one that has no place.
std::vector<Cell> entryCells(const Level& level, const EntryRef& entry);

/// The entries of `before` that `after` lacks.
std::vector<EntryRef> entriesGone(const Level& before, const Level& after);

/// "the marker exit, the route patrol and 3 more".
std::string entriesText(const std::vector<EntryRef>& entries);

/// What the entry called `name` in `before` is called in `after`; empty if it is gone.
std::string followRename(const Level& before, const Level& after, Section section, const std::string& name);

} // namespace navkiln
