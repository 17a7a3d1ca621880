#pragma once

#include "core/base/error.h"
#include "core/level/entries.h"

// Edits that keep every reference in a level valid. One that throws may leave the level half changed: work on a copy.

namespace navkiln {

/// An edit that the level cannot take. what() tells the designer why.
struct EditRefused : Error {
    using Error::Error;
};

/// Renames the entry and every reference to it. Throws EditRefused.
void renameEntry(Level& level, const EntryRef& entry, const std::string& name);

/// Removes the entry, the references to it, and the fields, routes and checks that mean nothing without it. Cells of a
/// removed terrain take the commonest of the others. Throws EditRefused for the last terrain or agent.
void removeEntry(Level& level, const EntryRef& entry);

/// Moves the entry to another index in its section.
void moveEntry(Level& level, const EntryRef& entry, int index);

/// Throws EditRefused if the entry at that index breaks a rule of core/level/schema/validation.h.
void requireValid(const Level& level, Section section, int index);

/// Throws EditRefused unless `glyph` is one character that no other terrain has.
void setGlyph(Level& level, const std::string& terrain, const std::string& glyph);

/// How many cells each terrain has, by its index.
std::vector<std::size_t> terrainCounts(const Level& level);

/// The index of the map's ground, which erasing leaves: the passable terrain that covers most of it.
int groundTerrain(const Level& level);

} // namespace navkiln
