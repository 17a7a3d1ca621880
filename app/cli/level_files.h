#pragma once

#include "app/cli/command.h"
#include "app/cli/output/terminal.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"
#include "core/formats/world/file_kinds.h"
#include "core/formats/world/world_reader.h"

#include <functional>

namespace navkiln::cli {

Parameter levelParameter();
Parameter levelsParameter();
Parameter jobsParameter();
/// --mapping and --level.
std::vector<Parameter> withMapParameters(std::vector<Parameter> own);
/// 0 when the choice is left to the program.
int jobsOf(const Arguments& arguments);
int threadsFor(const Arguments& arguments);

/// The files, and the levels and worlds under each folder. A folder with none stays in the list, for readListedLevel to
/// report.
QStringList levelPaths(const std::vector<std::string>& given);
/// The same, with each world's Navkiln levels in its place. Throws FileError.
QStringList ownLevelPaths(const std::vector<std::string>& given);
/// Throws FileError.
LevelFile readListedLevel(const QString& path);
/// Throws UsageError.
void requireNoMapOptions(const Arguments& arguments);
/// Of --mapping, or an empty one. Throws FileError.
Mapping mappingOf(const Arguments& arguments);
/// LEVEL, which may be another tool's map. What was guessed about that goes to standard error. Throws FileError and
/// UsageError.
LevelFile readLevelOrMap(const Arguments& arguments);
/// Absent unless LEVEL is a world. Throws FileError and UsageError.
std::optional<World> worldOf(const Arguments& arguments);

/// "FILE:LINE" of an entry, or of `baked` when there is no entry.
std::string locationOf(const LevelFile& file, const std::optional<EntryRef>& entry);

/// Prints what became of one level. In JSON, `json` is inside the level's object; in text it is null.
using LevelReport = std::function<Exit(JsonWriter* json)>;

/// A command on several levels.
struct LevelBatch {
    std::function<LevelReport(const LevelFile& file)> work;
    /// Adds the JSON members that a report would have, for a level that gave a FileError.
    std::function<void(JsonWriter&)> fillFailed;
    ProgressLine& progress;
    int jobs = 1;
};

/// Works on the levels side by side, reports in their order, and returns the worst status.
/// A FileError is reported and does not stop the rest.
Exit forEachLevel(const QStringList& paths, bool asJson, const LevelBatch& batch);

/// Says so, in the chosen format too, unless the file's bake is fresh.
bool confirmFreshBake(const LevelFile& file, const Arguments& arguments);

/// Why a bake that is not fresh cannot be used: a line for standard error.
std::string unusableBakeText(const LevelFile& file);

} // namespace navkiln::cli
