#pragma once

#include "core/bake/bake.h"
#include "core/bake/field_codec.h"
#include "core/formats/json_writer.h"

#include <QString>

namespace navkiln {

struct ExportedFile {
    QString path;
    std::string bytes;
};

/// A Tiled map for `path`, after the images that it needs beside it. Importing it gives the level again.
std::vector<ExportedFile> tmxFiles(const Level& level, const QString& path);

/// The grid, entries, fields and routes, for scripts. `bake` must be fresh.
std::string levelJson(const Level& level, const Bake& bake);

/// The file that the runtime opens. `bake` must be fresh. Throws BakeFailure.
std::string navBytes(const Level& level, const Bake& bake, bool withGuides = false);

// Parts of the JSON that commands print too. Each adds members to the open object.
void writeRows(JsonWriter& json, const Level& level);
void writeField(JsonWriter& json, const DecodedField& field);
void writeRoute(JsonWriter& json, Topology topology, const BakedRoute& route);

} // namespace navkiln
