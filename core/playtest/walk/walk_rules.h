#pragma once

#include "core/check/game/solver.h"
#include "core/world/world_grids.h"

namespace navkiln {

/// Who walks, and from where to where.
struct WalkSetup {
    std::string title;
    std::string check; ///< The `completable` check that it plays, or empty.
    std::string agent;
    std::vector<std::string> closed;
    Destination from;               ///< Its level is empty for a level on its own, as are those of the goals.
    std::vector<Destination> goals; ///< Reaching any of them wins. There may be none.

    bool crossesLevels() const { return !from.level.empty(); }

    friend bool operator==(const WalkSetup&, const WalkSetup&) = default;
};

/// A walk's state after some move.
struct WalkState {
    NodeId node = 0;
    Items done;
    double cost = 0; ///< So far.
};

/// One step, link or portal, with the forced portals that it sets off.
struct WalkMove {
    std::vector<NodeId> nodes; ///< The gates that it passes, and then the cell where it ends.
    WalkState after;           ///< Means nothing if the move is refused.
    std::string name;          ///< "link ferry" or "portal stairs"; empty for a step.
    int direction = -1;        ///< Of a step.
    std::string refusal;       ///< Empty when it can be made.
};

enum class Outlook { NoGoal, Winnable, Lost, Won, Undecided };
template <>
struct Spelling<Outlook> {
    static constexpr std::array names{"no-goal", "winnable", "lost", "won", "undecided"};
};

/// The moves of one game, by the rules that `completable` proves things about. It is immutable.
class WalkRules {
public:
    /// A level on its own takes no portals. Both throw Error, when the agent cannot start, say, and Stopped.
    WalkRules(std::shared_ptr<const Level> level, const WalkSetup& setup, StopToken stop = {});
    WalkRules(const World& world, WorldCache& cache, const WalkSetup& setup, StopToken stop = {});
    WalkRules(const WalkRules&) = delete;
    WalkRules& operator=(const WalkRules&) = delete;

    const JoinedGrids& grids() const { return *grids_; }
    const Board& board() const { return *board_; }
    const std::shared_ptr<const Level>& level(int index) const { return levels_[index].second; }
    /// Empty for a level on its own.
    const std::string& levelName(int index) const { return levels_[index].first; }
    /// -1 when there is none.
    int levelNamed(const std::string& name) const;

    WalkState start() const { return {board_->start()}; }
    bool hasGoal() const { return hasGoal_; }
    bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }

    /// Those that a lock refuses too. None once the game is won.
    std::vector<WalkMove> movesFrom(const WalkState& state) const;
    /// Why no step leads that way: "a fence is in the way".
    std::string obstacleAt(const WalkState& state, int direction) const;
    /// Of a cell on the map where it cannot.
    std::string whyCannotStand(LevelCell place) const;

    /// How many of each.
    std::map<std::string, int> keysHeld(const Items& done) const;
    /// Those of a level that are closed for good, or locked and not yet opened.
    std::vector<std::string> shutDoors(int index, const Items& done) const;
    /// The level where the agent is, without the keys that it has taken.
    Level levelAsLeft(const WalkState& state) const;
    /// What a move did: "take red-key", "open gate".
    std::vector<std::string> deedsOf(const WalkState& before, const WalkMove& move) const;

private:
    void begin(LevelCell start, std::span<const GameLevel> levels, const std::string& agent, StopToken stop);
    void nameMove(LevelCell here, double cost, WalkMove& move) const;
    void passLocks(WalkMove& move) const;
    /// The names of a level's entries among the items that are done or, with `isDone` false, are not.
    std::vector<std::string> itemNames(int index, Section section, const Items& done, bool isDone) const;

    std::vector<std::pair<std::string, std::shared_ptr<const Level>>> levels_;
    std::optional<JoinedGrids> grids_;
    std::vector<NodeId> goals_; ///< Sorted.
    bool hasGoal_;
    std::vector<std::vector<std::string>> closed_; ///< By level.
    std::vector<GameItem> items_;
    std::optional<PatchMap> map_;
    std::optional<Board> board_;
};

/// Tells whether a game can still be won. It remembers what it has worked out, so it is for one thread at a time.
class WalkJudge {
public:
    explicit WalkJudge(std::shared_ptr<const WalkRules> rules) : rules_(std::move(rules)) {}

    struct Verdict {
        Outlook outlook = Outlook::NoGoal;
        std::size_t firstLost = 0; ///< When it is lost, the index of the first state that was.
    };

    /// On the last of a walk's states, of which the first is its start. Throws Stopped.
    Verdict judge(std::span<const WalkState> states, StopToken stop = {});

private:
    std::shared_ptr<const WalkRules> rules_;
    std::optional<GameSolver> solver_;
};

} // namespace navkiln
