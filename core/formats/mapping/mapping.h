#pragma once

#include "core/formats/mapping/rule.h"
#include "core/formats/mapping/source_map.h"

namespace navkiln {

/// What the parts of another tool's map mean.
struct Mapping {
    std::vector<Terrain> terrains;              ///< A name that is not here is the suggested terrain, or the usual one.
    FeatureTerrains features;                   ///< A feature that is not here has its suggestion.
    std::map<std::string, std::string> renamed; ///< The level's own names for suggested terrains.

    // A level copies the members above, but only refers to the file for these.
    std::vector<Rule> rules;
    bool guesses = true;
    std::optional<Topology> topology;
    std::optional<Corners> corners;
    std::optional<double> diagonalCost;
    QString file; ///< Absolute; empty when there are none of those.

    /// Takes the members that a level does not copy.
    void takeRules(const Mapping& other);
};

/// The feature of the cells that no other gives a terrain.
inline const FeatureKey restFeature{FeatureKind::Values, "everything else"};

/// The terrain's name, rules aside; empty for a feature that leaves the terrain under it.
std::string terrainOf(const Feature& feature, const Mapping& mapping);

/// The text of a mapping file. Throws FileError.
Mapping parseMapping(const std::string& text, const QString& path);
/// A mapping file, or the mapping of a level that was imported. Throws FileError.
Mapping readMapping(const QString& path);
/// The mapping that a level was imported with, and its terrains as they are now. Throws FileError.
Mapping mappingOf(const Level& level);

/// A mapping file's text with these terrains and features. All else in it stays as it was typed.
std::string withFeatures(const std::string& text, const Mapping& mapping);
/// The same with one more rule, such as `{layer: Walls, terrain: wall}`, after the others.
std::string withRule(const std::string& text, const std::string& rule);

} // namespace navkiln
