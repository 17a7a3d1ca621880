#pragma once

#include "core/formats/yaml/node.h"
#include "core/level/level.h"

#include <QDir>

namespace navkiln::yaml {

/// The level as a tidy file holds it, with defaults left out. Image paths start from `folder`.
/// A tile layer keeps the `tileset` that it has in `source`, a file's tree or a null, so that painting never
/// respells the other rows.
Node levelTree(const Level& level, const QDir& folder, const Node& source);

/// The same without the cells and tiles, for code that carries those in its own way.
Node entriesTree(const Level& level, const QDir& folder);

/// The `mapping` of a source or of a mapping file.
Node featureTerrainsNode(const FeatureTerrains& features);

} // namespace navkiln::yaml
