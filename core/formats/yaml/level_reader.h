#pragma once

#include "core/formats/yaml/value.h"
#include "core/level/level.h"

#include <QDir>

namespace navkiln::yaml {

/// The value of `navkiln`.
constexpr int formatVersion = 1;

/// The level in a file's tree. Image paths start from `folder`. Throws TextError.
/// With `definitions`, which may hold nothing, its shared entries come from there. Without, they are written in full.
Level readLevel(const Node& root, const QDir& folder, const Level* definitions = nullptr);

constexpr const char* definitionsKey = "navkiln_definitions";
constexpr const char* definitionsFileName = "navkiln-definitions.yaml";

/// The entries in the tree of a definitions file. Throws TextError.
Level readDefinitions(const Node& root, const QDir& folder);

/// The same for a tree from entriesTree(). Every cell has the first terrain.
Level readEntries(const Node& root, const QDir& folder);

/// Only the `terrains` of a tree.
std::vector<Terrain> readTerrains(const Node& root);

/// One section of a tree that is no level. The names in it are not looked up, and its cells may lie on any map.
Level readSectionAlone(const Node& root, Section section);

/// The `mapping` of a source or of a mapping file.
FeatureTerrains readFeatureTerrains(const Value& value);

/// Where each section and entry starts in a tree that readLevel accepted.
std::map<EntryRef, int> entryLines(const Node& root);

} // namespace navkiln::yaml
