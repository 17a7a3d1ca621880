#pragma once

#include "core/bake/search_context.h"
#include "core/level/cell_set.h"
#include "core/level/versions/differences.h"
#include "core/level/versions/shift.h"

namespace navkiln {

/// What a new version of a level changes, and what that means for the player. Cells are in the new version's
/// coordinates.
struct LevelDiff {
    struct Repaint {
        std::string from;
        std::string to;
        std::size_t cells = 0;
    };
    /// A route, or the way from a spawn to a goal. A cost is blockedCost where there is no path.
    struct Trip {
        std::string name;
        bool isRoute = false;
        double before = 0;
        double after = 0;
        std::vector<Cell> oldCells;
        std::vector<Cell> newCells;
    };

    GridShape oldGrid;
    GridShape newGrid;
    Shift shift;
    CellSet repainted;
    std::vector<Repaint> repaints;   ///< The largest first.
    std::vector<Fence> fences;       ///< The sides that differ, as they are now.
    std::size_t tiles = 0;           ///< That differ, in the layers that both have.
    std::size_t ground = 0;          ///< Cells that have other ground under a tile.
    std::vector<Difference> entries; ///< An entry that only moved with the map is not among them.
    std::vector<Section> reordered;
    std::vector<Trip> trips;      ///< Those whose cost differs.
    std::size_t tripsLeftOut = 0; ///< Ways from a spawn to a goal that were not compared.
    /// Ground where the first agent can stand, and the markers, that the spawns no longer reach or newly do.
    CellSet cutOff;
    CellSet openedUp;
    std::vector<std::string> markersCutOff;
    std::vector<std::string> markersOpenedUp;
    std::vector<std::string> newErrors; ///< The messages of the errors that the old version did not have.

    /// False after a resize by an uncertain shift. No cell or tile is then listed.
    bool comparesCells() const { return shift.isCertain || oldGrid.bounds() == newGrid.bounds(); }

    bool empty() const {
        return shift.by == Cell() && repainted.empty() && fences.empty() && tiles == 0 && ground == 0 &&
               entries.empty() && reordered.empty() && newErrors.empty();
    }
};

/// "12 → 15 (+25%)", or "12 → no path".
std::string costChangeText(const LevelDiff::Trip& trip);

std::vector<std::string> keyNames(const Difference& difference);
/// "The marker "exit" was changed: at."
std::string differenceText(const Difference& difference);

/// Throws Stopped.
LevelDiff diffLevels(SearchContext before, SearchContext after);

} // namespace navkiln
