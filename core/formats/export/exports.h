#pragma once

#include "core/bake/bake.h"
#include "core/bake/field_codec.h"
#include "core/bake/preparation.h"
#include "core/formats/files.h"
#include "core/formats/json_writer.h"
#include "core/formats/streamed_file.h"
#include "core/world/world.h"

#include <QString>

namespace navkiln {

struct ExportedFile {
    QString path;
    std::string bytes;
    StreamWriter stream;            ///< In place of `bytes`, for a file that may be too large to hold.
    std::vector<std::string> notes; ///< What it does not carry over as it was.
};

/// A Tiled map for `path`, as XML or JSON by its extension, after the images that it needs beside it. A level that came
/// from such a map gives that map with its edits. Importing it gives the level again. Throws FileError.
std::vector<ExportedFile> tiledFiles(const Level& level, const QString& path);

/// The grid, entries, fields, routes and meshes, for scripts. `bake` must be fresh.
void writeLevelJson(std::ostream& out, const Level& level, const Bake& bake);

/// The file that the runtime opens. `bake` must be fresh. `member` gives its name and position in a world, if it has
/// any. Throws BakeFailure and UnfitSearch.
std::string navBytes(const Level& level, const Bake& bake, const Preparations& preparations = {},
                     const WorldLevel* member = nullptr);

/// The same for one level of a world, with every agent of the world. Throws BakeFailure and UnfitSearch.
std::string navBytes(const World& world, int level, const Preparations& preparations = {});

struct LevelNotBaked : FileError {
    using FileError::FileError;
};

/// Where writeNavFiles() puts each level.
QStringList navPathsOf(const World& world, const QDir& folder);
/// Throws FileError, which is a LevelNotBaked when a field or route is at fault.
void writeNavFiles(const World& world, const QDir& folder, const Preparations& preparations);

/// An agent's navigation mesh as Wavefront OBJ. Throws UnfitSearch.
std::string meshObj(const Level& level, std::string_view agent);

// Parts of the JSON, most of which commands print too. Each adds members to the open object.
void writeMesh(JsonWriter& json, const Level& level, const Agent& agent);
void writeRows(JsonWriter& json, const Level& level);
/// Each crossing between two cells of the map that a fence bars.
void writeBarred(JsonWriter& json, const Level& level);
void writeField(JsonWriter& json, const DecodedField& field);
void writeRoute(JsonWriter& json, Topology topology, const BakedRoute& route);

} // namespace navkiln
