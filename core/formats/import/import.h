#pragma once

#include "core/formats/import/importers.h"
#include "core/formats/mapping/mapping.h"

namespace navkiln {

struct ImportOptions {
    SourceChoice choice;
    Mapping mapping;
    /// In place of the map's. A map with art can change only from one square grid to another.
    std::optional<Topology> topology;
    /// The level is only to be looked at: no image is opened, and nothing is recorded for a re-import.
    bool isInPlace = false;
};

struct Imported {
    Level level;
    std::vector<std::string> notes; ///< What is not carried over as it was.
    bool replacesPaint = false;     ///< Cells, tiles, or the source's fences, doors or portals were edited in Navkiln.
    std::map<EntryRef, int> lines;  ///< In the source, of the objects that entries were made from.
    Decisions decisions;
    std::vector<EntryRef> movedBack; ///< Markers that were moved in Navkiln, and take the source's place.
};

/// The options that a level was imported with, and its terrains as they are now. Throws FileError.
ImportOptions importOptionsOf(const Level& level);

/// A level from a map that was read from `path`. With `existing`, it is that level with the map's new cells, art and
/// markers, and all of its own entries. Throws FileError.
Imported levelFromSource(const SourceMap& source, const QString& path, const ImportOptions& options,
                         const Level* existing = nullptr);

/// Both steps. Throws FileError.
Imported importLevel(const QString& path, const ImportOptions& options = {});

/// Whether the level's doors and portals that came from its source differ from `fresh`'s, moved by `shift`.
bool editsSourceEntries(const Level& level, const Level& fresh, Cell shift);

/// Of the files that a level was imported from, whatever their line ends; empty when one of them is missing.
std::string sourceHash(const Source& source);

} // namespace navkiln
