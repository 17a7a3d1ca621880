#pragma once

#include "core/formats/yaml/node.h"
#include "core/level/level.h"

#include <QDir>

namespace navkiln::yaml {

/// The level as a tidy file holds it, with defaults left out. Image paths start from `folder`.
/// A tile layer keeps the `tileset` that it has in `source`, a file's tree or a null, so that painting never
/// respells the other rows.
Node levelTree(const Level& level, const QDir& folder, const Node& source);

/// Cuts each shared entry of such a tree down to the line that stands for it. With `listing`, a file's tree, those that
/// it does not list are left out.
Node withSharedStubs(Node tree, const Node* listing = nullptr);

/// Of a definitions file.
Node definitionsTree(const Level& definitions, const QDir& folder);

/// The same without the cells and tiles, for code that carries those in its own way.
Node entriesTree(const Level& level, const QDir& folder);

/// The `mapping` of a source or of a mapping file.
Node featureTerrainsNode(const FeatureTerrains& features);

} // namespace navkiln::yaml
