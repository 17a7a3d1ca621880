#pragma once

#include "core/level/level.h"

// The entries that all the levels of a game take from one file. A Level that holds such a file has only these sections,
// and may have no agent.

namespace navkiln {

inline constexpr std::array sharedSections{Section::Terrains, Section::Agents, Section::Classes, Section::Tilesets,
                                           Section::Stamps};

bool isShared(const Level& level, const EntryRef& entry);
/// Sharing an entry shares those that it refers to. One that is among the `known` definitions takes their values, so
/// that the game's are never replaced unseen. Does nothing to an entry that cannot be shared.
void setShared(Level& level, const EntryRef& entry, bool shares, const Level& known);
/// Shares all but the level's own versions of `known` definitions, and returns those.
std::vector<EntryRef> shareAllNew(Level& level, const Level& known);
void setAllShared(Level& level, bool shares);

/// Throws EditRefused for an entry that is shared or that a shared one refers to, since other levels know it by its
/// name.
void requireOwn(const Level& level, const EntryRef& entry);
/// renameEntry(), for an entry that is not shared.
void renameOwnEntry(Level& level, const EntryRef& entry, const std::string& name);

/// The level's shared entries, and those that they refer to.
Level sharedPart(const Level& level);

/// Shares the entries that shared ones refer to, and that are not among the `known` definitions. They would go there
/// anyway, and the level would be left with a copy.
void shareNewReferences(Level& level, const Level& known);

/// The definitions with what a level has added or changed since it had `known` of them. Throws EditRefused if it
/// adds an entry that they have with other values.
Level withSharedEdits(Level definitions, const Level& level, const Level& known);

/// Gives a level the entries of newer definitions, except those that it has changed since it had `known`, or has its
/// own version of. One that the definitions no longer have becomes the level's own. Throws EditRefused when it is full.
void adoptShared(Level& level, const Level& known, const Level& definitions);

} // namespace navkiln
