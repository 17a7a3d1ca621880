#pragma once

#include "core/level/edits/stamp.h"

namespace navkiln {

/// Keeps a stamp, without its entries, in the level under a free name. Terrains and tilesets that the level lacks are
/// added. Throws EditRefused for one that is too large.
EntryRef saveStamp(Level& level, const Stamp& stamp);

/// Ready to paint with on that level; absent if nothing is left of it.
std::optional<Stamp> stampOf(const Level& level, const SavedStamp& saved);

} // namespace navkiln
