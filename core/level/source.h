#pragma once

#include "core/base/spelling.h"
#include "core/grid/cell.h"

#include <map>
#include <vector>

namespace navkiln {

enum class FeatureKind { Layers, Tiles, Values, Colors };
template <>
struct Spelling<FeatureKind> {
    static constexpr std::array names{"layers", "tiles", "values", "colors"};
};

/// Names a part of another tool's map: the layer "Collision", the tile "desert:30", the value "2", the colour
/// "#ff0000".
struct FeatureKey {
    FeatureKind kind = FeatureKind::Values;
    std::string name;

    friend auto operator<=>(const FeatureKey&, const FeatureKey&) = default;
};

/// An empty terrain name leaves what lies under the feature.
using FeatureTerrains = std::map<FeatureKey, std::string>;

/// Where a level was imported from, and all that importing it again needs. Paths are absolute in memory.
struct Source {
    std::string file;
    std::string level;
    std::string gridLayer;
    Cell origin; ///< The source's coordinates of [0, 0].
    std::vector<std::string> uses;
    std::string hash;      ///< Of `file` and `uses`.
    std::string painted;   ///< A hash of the cells and tiles as they were imported.
    std::string rules;     ///< The mapping file, if it has more than `mapping` can copy. It is among `uses`.
    bool isFenced = false; ///< The source gives fences, so a re-import replaces the level's.
    FeatureTerrains mapping;
    /// From the source's names to the level's, which is empty for one that the designer has removed.
    std::map<std::string, std::string> markers;
    std::map<std::string, std::string> doors;
    std::map<std::string, std::string> portals;
    std::map<std::string, std::string> layers;

    std::map<std::string, std::string> renamedTerrains; ///< From the name that a feature suggests.

    friend bool operator==(const Source&, const Source&) = default;
};

} // namespace navkiln
