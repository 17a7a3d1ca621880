#pragma once

#include "core/level/edits/edits.h"
#include "core/level/edits/motion.h"

namespace navkiln {

/// Where paint lands: on the map, within the selection if there is one, and on each mirror image.
struct Stencil {
    std::shared_ptr<const CellSet> selection;
    Mirror mirror = Mirror::None;

    /// The part of `cells` that takes paint, without its mirror images.
    CellSet confine(const GridShape& grid, const CellSet& cells) const;
    /// Every cell that painting `cells` reaches.
    CellSet reach(const GridShape& grid, const CellSet& cells) const;
};

/// Cells off the map are left out. Under a tile that blocks, only the ground changes.
void paintTerrain(Level& level, const CellSet& cells, int terrain);

/// Whether tools may change the layer: it is shown, and not locked.
bool isEditable(const TileLayer& layer);

/// Throws EditRefused, saying what to do, unless there is such a layer and it is editable.
void requireEditableLayer(const Level& level, const std::string& name);

enum class Erasure { Terrain, Tiles, Everything, Fences };

/// Terrain becomes `ground`, and loses its fences. Tiles go from `layer` alone, and with them any terrain and fences
/// that they painted; Everything takes them from all editable layers. Throws EditRefused.
void eraseCells(Level& level, const CellSet& cells, Erasure what, const std::string& layer, int ground);

} // namespace navkiln
