#pragma once

#include "core/formats/mapping/source_map.h"

namespace navkiln {

/// Which terrain each feature of a source is, and what those terrains are.
struct Mapping {
    std::vector<Terrain> terrains;              ///< A name that is not here is the suggested terrain, or the usual one.
    FeatureTerrains features;                   ///< A feature that is not here has its suggestion.
    std::map<std::string, std::string> renamed; ///< The level's own names for suggested terrains.
};

/// The feature of the cells that no other gives a terrain.
inline const FeatureKey restFeature{FeatureKind::Values, "everything else"};

/// The terrain's name; empty for a feature that leaves the terrain under it.
std::string terrainOf(const Feature& feature, const Mapping& mapping);

/// Gives the level the source's cells, and adds the terrains that they need. The topmost feature with a terrain
/// decides, but a layer that blocks does so through all above it. Throws EditRefused when the terrains are too many.
void paintFeatures(Level& level, const SourceMap& source, const Mapping& mapping);

/// A mapping file, or the mapping of a level that was imported. Throws FileError.
Mapping readMapping(const QString& path);
std::string mappingText(const Mapping& mapping);

} // namespace navkiln
