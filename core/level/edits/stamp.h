#pragma once

#include "core/level/edits/painting.h"

namespace navkiln {

/// A piece of map to paint with. It carries the terrains and tilesets that it uses, so it fits any level.
struct Stamp {
    Level source; ///< Just large enough for `shape`.
    CellSet shape;
    Cell origin; ///< Where the source's [0, 0] lay on the map that it was taken from.
    /// False for tiles picked from a sheet, which paint only the terrain that they carry.
    bool withTerrain = true;
    /// With a seed, each painted cell takes one of a block's tiles at random, and not the one that lies over it.
    std::optional<unsigned> scatter;
    /// Its markers are all that it has.
    bool isOnlyObjects = false;

    /// The cell of the source that is held under the pointer.
    Cell grip() const;
};

/// The terrain and the editable tile layers under some cells, of which at least one is on the map.
Stamp takeStamp(const Level& level, const CellSet& cells);

/// The same, with the markers, doors, links and portals that lie wholly on those cells.
Stamp takeStampWithEntries(const Level& level, const CellSet& cells);

/// Some markers alone; at least one.
Stamp takeObjects(const Level& level, const std::vector<std::string>& names);

/// Adds the stamp's entries where `placement` takes them, under free names, with the classes and layers that they need.
/// References between them lead to the copies. Those that fall off the map are left out. Returns the markers' names.
std::vector<std::string> pressEntries(Level& level, const Stamp& stamp, const Motion& placement);

/// A block of a tileset's tiles, row by row, to be painted on `layer`.
Stamp tileStamp(const Level& level, const std::string& tileset, int columns, std::span<const int> indices,
                const std::string& layer);

/// The stamp as a level of that topology can take it. Between kinds of grid, cells keep their coordinates.
Stamp stampFor(Topology topology, Stamp stamp);

/// Paints the stamp, without its entries, where `placement` takes its source. Terrains, tilesets and layers that the
/// level lacks are added. Throws EditRefused when the level has no room for them, or the layer is not editable.
void pressStamp(Level& level, const Stamp& stamp, const Motion& placement, const Stencil& stencil = {});

/// The same, with the stamp repeated from there to cover `cells`.
void repeatStamp(Level& level, const Stamp& stamp, const Motion& placement, const CellSet& cells,
                 const Stencil& stencil = {});

/// Moves the tiles of one layer alone, with the terrain and fences that they carry. Throws EditRefused.
void moveTiles(Level& level, const CellSet& cells, const Motion& motion, const std::string& layer, int ground);

/// Moves cells with their tiles, and the markers, doors and link ends on them. `ground` takes their place.
void moveCells(Level& level, const CellSet& cells, const Motion& motion, int ground);

} // namespace navkiln
