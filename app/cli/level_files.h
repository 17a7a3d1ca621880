#pragma once

#include "app/cli/command.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"

#include <functional>

namespace navkiln::cli {

Parameter levelParameter();
Parameter levelsParameter();
Parameter jobsParameter();
/// 0 when the choice is left to the program.
int jobsOf(const Arguments& arguments);

/// The files, and the levels under each folder. A folder with none stays in the list, for readListedLevel to report.
QStringList levelPaths(const std::vector<std::string>& given);
/// Throws FileError.
LevelFile readListedLevel(const QString& path);

/// "FILE:LINE" of an entry, or of `baked` when there is no entry.
std::string locationOf(const LevelFile& file, const std::optional<EntryRef>& entry);
/// With no entry, the first of `cells` gives the line of its row.
int lineOf(const LevelFile& file, const std::optional<EntryRef>& entry, std::span<const Cell> cells = {});

/// One level's share of a command on several. In JSON, `json` is inside the level's object; in text it is null.
using LevelAction = std::function<Exit(const LevelFile& file, JsonWriter* json)>;

/// Runs the action on each file of LEVELS and on the levels under each folder, and returns the worst status.
/// A FileError is reported and does not stop the rest; `fillFailed` adds the members that the action would have.
Exit forEachLevel(const Arguments& arguments, const LevelAction& action,
                  const std::function<void(JsonWriter&)>& fillFailed);

/// Says so, in the chosen format too, unless the file's bake is fresh.
bool confirmFreshBake(const LevelFile& file, const Arguments& arguments);

/// Why a bake that is not fresh cannot be used: a line for standard error.
std::string unusableBakeText(const LevelFile& file);

} // namespace navkiln::cli
