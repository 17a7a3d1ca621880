#pragma once

#include "core/check/check_level.h"
#include "core/world/world_grids.h"

#include <mutex>

namespace navkiln {

struct WorldFinding {
    Finding finding;
    int level = -1; ///< That it is about; -1 for the world as a whole.
    FileLine place;
    std::vector<std::string> folded; ///< The other levels that are cut off for this cause.
    bool isFolded = false;           ///< Another finding lists it under `folded`.

    /// With the levels that are folded under it.
    std::string foldedMessage() const;
    /// -1 when it has no place on any map.
    int sceneLevel() const { return finding.scene ? finding.scene->level : level; }
    /// The finding as that level's map shows it.
    Finding onScene() const;
};

struct WorldCheckInput {
    WorldSearchOptions search;
    /// For the rules of levels that are not read in place. Its bake state and surroundings are not read.
    CheckInput levels;
};

/// Checks a world, and then its later versions, in which it looks again only at the levels that were replaced.
class WorldChecker {
public:
    /// Errors come first, then warnings, then notes. Calls from several threads take turns. Throws Stopped.
    std::vector<WorldFinding> check(const World& world, const WorldCheckInput& input = {});

    std::size_t gridsBuilt() const { return grids_.gridsBuilt; }
    std::size_t levelsChecked() const { return levelsChecked_; }

private:
    /// The findings of a level's own rules, and what they followed from.
    struct OwnFindings {
        std::shared_ptr<const Level> level;
        std::shared_ptr<const Bake> bake;
        std::vector<Marker> arrivals;
        Surroundings surroundings;
        bool listsIslands = true;
        std::vector<Finding> findings;
    };

    const std::vector<Finding>& ownFindings(const WorldLevel& member, OwnFindings wanted, CheckInput input);

    std::mutex mutex_;
    WorldCache grids_;
    std::map<std::string, OwnFindings> own_;
    std::atomic<std::size_t> levelsChecked_ = 0;
};

/// What a world file must hold to accept this finding and, as far as they can be told apart, no other.
WorldAcceptance acceptanceFor(const World& world, const WorldFinding& found, const std::string& reason);

} // namespace navkiln
