#pragma once

#include "core/level/level.h"

// The entries that all the levels of a game take from one file. A Level that holds such a file has only these sections,
// and may have no agent.

namespace navkiln {

inline constexpr std::array sharedSections{Section::Terrains, Section::Agents, Section::Classes, Section::Tilesets,
                                           Section::Stamps};

bool isShared(const Level& level, const EntryRef& entry);
/// Sharing an entry shares those that it refers to. Does nothing to an entry that cannot be shared.
void setShared(Level& level, const EntryRef& entry, bool shares);
void setAllShared(Level& level, bool shares);

/// Throws EditRefused for a shared entry, since other levels know it by its name.
void requireOwn(const Level& level, const EntryRef& entry);
/// renameEntry(), for an entry that is not shared.
void renameOwnEntry(Level& level, const EntryRef& entry, const std::string& name);

/// The level's shared entries, and those that they refer to.
Level sharedPart(const Level& level);

/// Shares the entries that shared ones refer to, and that are not among the `known` definitions. They would go there
/// anyway, and the level would be left with a copy.
void shareNewReferences(Level& level, const Level& known);

/// The definitions with what a level has added or changed since it had `known` of them.
Level withSharedEdits(Level definitions, const Level& level, const Level& known);

/// Gives a level the entries of newer definitions, except those that it has changed since it had `known`, or has its
/// own version of. One that the definitions no longer have becomes the level's own. Throws EditRefused when it is full.
void adoptShared(Level& level, const Level& known, const Level& definitions);

} // namespace navkiln
