#pragma once

#include "core/formats/file_set.h"
#include "core/formats/world/world_reader.h"
#include "core/world/renames.h"

// Edits to the text of a world file. All else in it stays as it was typed. Each throws TextError.

namespace navkiln {

/// Without a corner, the level is taken out of the layout.
std::string withLayout(const std::string& text, const std::string& level, std::optional<Cell> corner);
std::string withStart(const std::string& text, const Destination& start);
std::string withJoinedEdges(const std::string& text, bool isJoined);
/// Sets where that check leads. It is added, as a `completable` one, if the world lacks it.
std::string withGoal(const std::string& text, const std::string& check, const Destination& goal);
std::string withoutCheck(const std::string& text, const std::string& check);
std::string withAcceptance(const std::string& text, const WorldAcceptance& accepted);
std::string withRuleSetting(const std::string& text, const RuleSetting& setting);
/// For a portal on a map that is read in place.
std::string withPortal(const std::string& text, const std::string& level, const Portal& portal);
/// Also for a file of portals.
std::string withRename(const std::string& text, const Rename& rename);

/// All that it takes to rename a Navkiln level's file, as the files now stand. Throws EditRefused and FileError.
FileChanges levelRenaming(const WorldReading& reading, const Rename& rename);

} // namespace navkiln
