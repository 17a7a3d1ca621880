#pragma once

#include "core/level/edits.h"

namespace navkiln {

/// Adds an entry with a free name and usable defaults; one that lies on the map goes at `place`. Tilesets need an image
/// and are not made here. Throws EditRefused when the level is full or lacks the markers that the entry needs.
EntryRef addEntry(Level& level, Section section, Cell place = {});

/// Named after its kind.
EntryRef addMarker(Level& level, MarkerKind kind, Cell place);

/// A glyph that none of the level's terrains has: `wanted`, if that is free.
std::string freeGlyph(const Level& level, const std::string& wanted = {});

} // namespace navkiln
