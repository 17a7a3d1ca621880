#pragma once

#include "core/level/edits/edits.h"

namespace navkiln {

/// Throws EditRefused when the section is full.
void requireRoom(const Level& level, Section section);

/// Adds an entry with a free name and usable defaults; one that lies on the map goes at `cell`. Tilesets need an image
/// and are not made here. Throws EditRefused when the level is full or lacks the markers that the entry needs.
EntryRef addEntry(Level& level, Section section, Cell cell = {});

/// Whether a bake would hold nothing, though the level has a goal that a field could lead to.
bool lacksFieldForGoal(const Level& level);

/// Adds a copy with a free name, just after the entry. Throws EditRefused when the level is full.
EntryRef duplicateEntry(Level& level, const EntryRef& entry);

/// Adds the tileset under a free name, and a tile layer if the level has none. Throws EditRefused when it is full.
EntryRef addTileset(Level& level, Tileset tileset);

/// Named after its kind.
EntryRef addMarker(Level& level, MarkerKind kind, Cell cell);

/// A glyph that none of the level's terrains has: `wanted`, if that is free.
std::string freeGlyph(const Level& level, const std::string& wanted = {});

/// After a check's `expect` has changed: gives it the likeliest values for the keys that it now needs, and drops those
/// that it cannot have.
void fitToExpectation(const Level& level, Check& check);

} // namespace navkiln
