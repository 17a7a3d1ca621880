#pragma once

#include "core/formats/mapping/source_map.h"

namespace navkiln {

/// Which part of a file to read. An empty name leaves the choice to the importer.
struct SourceChoice {
    std::string level;
    std::string gridLayer;
    std::shared_ptr<SourceCache> cache; ///< To share with other maps; may be null.
};

// Each throws TextError, or FileError about another file that it needs.
SourceMap readTiledMap(const QString& path, const SourceChoice& choice);
SourceMap readLdtkLevel(const QString& path, const SourceChoice& choice);
std::vector<std::string> listLdtkLevels(const QString& path);
/// The levels of a project, with where each lies.
struct LdtkPlacement {
    std::string level;
    QPoint pixels;
    std::pair<int, int> plane; ///< Its world and its depth.
};
std::vector<LdtkPlacement> ldtkLayout(const QString& path, SourceCache& cache);
SourceMap readTextMap(const QString& path, const SourceChoice& choice);
SourceMap readCsvMap(const QString& path, const SourceChoice& choice);
SourceMap readImageMask(const QString& path, const SourceChoice& choice);
SourceMap readMovingAiMap(const QString& path, const SourceChoice& choice);

struct Importer {
    const char* title;
    const char* patterns;
    SourceMap (*read)(const QString&, const SourceChoice&);
    bool hasTopology = false; ///< Otherwise the map is just rows of cells, and may be laid on any grid.
    std::vector<std::string> (*listLevels)(const QString&) = nullptr;
};

inline constexpr std::array importers{
    Importer{"Tiled", "*.tmx *.tmj *.json", readTiledMap, true},
    Importer{"LDtk", "*.ldtk", readLdtkLevel, true, listLdtkLevels},
    Importer{"text", "*.txt", readTextMap},
    Importer{"CSV", "*.csv *.tsv", readCsvMap},
    Importer{"colour mask", "*.png", readImageMask},
    Importer{"Moving AI", "*.map", readMovingAiMap},
};

/// By the file's extension and, for `.json`, its contents; null when none reads it.
const Importer* importerFor(const QString& path);

/// "Tiled (*.tmx *.tmj *.json), LDtk (*.ldtk)" and so on.
std::string importableKinds();

/// The names of the levels in a file that can hold several; empty for any other. Throws FileError.
std::vector<std::string> levelsInSource(const QString& path);

/// Throws FileError.
SourceMap readSource(const QString& path, const SourceChoice& choice = {});

} // namespace navkiln
