#pragma once

#include "core/base/stop.h"
#include "core/level/cell_set.h"
#include "core/level/level.h"

namespace navkiln {

/// What a new version of a level changes for the player. Cells are in the new version's coordinates.
struct LevelDiff {
    struct Repaint {
        std::string from;
        std::string to;
        std::size_t cells = 0;
    };
    struct EntryChange {
        EntryRef entry;
        std::string how; ///< "added", "removed" or "changed".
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
    CellSet repainted;
    std::vector<Repaint> repaints; ///< The largest first.
    std::size_t tiles = 0;         ///< That differ, in the layers that both have.
    std::vector<EntryChange> entries;
    std::vector<Trip> trips; ///< Those whose cost differs.
    /// Ground where the first agent can stand, and the markers, that the spawns no longer reach or newly do.
    CellSet cutOff;
    CellSet openedUp;
    std::vector<std::string> markersCutOff;
    std::vector<std::string> markersOpenedUp;
    std::vector<std::string> newErrors; ///< The messages of the errors that the old version did not have.

    bool empty() const {
        return oldGrid == newGrid && repainted.empty() && tiles == 0 && entries.empty() && newErrors.empty();
    }
};

/// "12 → 15 (+25%)", or "12 → no path".
std::string costChangeText(const LevelDiff::Trip& trip);

/// Throws Stopped.
LevelDiff diffLevels(const Level& before, const Level& after, StopToken stop = {});

} // namespace navkiln
