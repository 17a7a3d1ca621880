#pragma once

#include "core/formats/yaml/value.h"
#include "core/level/source.h"

#include <QDir>

namespace navkiln::yaml {

// A level's `source`. Paths start from `folder`, and the readers throw TextError.

Source readSourceSection(const Value& value, const QDir& folder);
Node sourceNode(const Source& source, const QDir& folder);

FeatureTerrains readFeatureTerrains(const Value& value);
Node featureTerrainsNode(const FeatureTerrains& features);

/// A path as a file has it, and as the level holds it. A built-in image has none to change.
std::string absolutePath(const Value& value, const QDir& folder);
Node pathNode(const std::string& path, const QDir& folder);

} // namespace navkiln::yaml
