#pragma once

#include "core/playtest/walk/walk_rules.h"

namespace navkiln {

/// A cell that outlives an edit of the world.
struct Footstep {
    std::string level;
    Cell cell;

    friend bool operator==(const Footstep&, const Footstep&) = default;
};

/// A game as a player makes it, move by move. It can be wound back to any move, and go on differently from there.
class PlayerWalk {
public:
    explicit PlayerWalk(std::shared_ptr<const WalkRules> rules) : rules_(std::move(rules)), states_{rules_->start()} {}

    const WalkRules& rules() const { return *rules_; }

    /// All that were made, also those that it has been wound back past.
    const std::vector<WalkMove>& moves() const { return moves_; }
    /// How many of them stand.
    std::size_t position() const { return position_; }
    void seek(std::size_t position) { position_ = std::min(position, moves_.size()); }
    /// The start, and the state after each move that stands.
    std::span<const WalkState> states() const { return std::span(states_).first(position_ + 1); }
    const WalkState& state() const { return states_[position_]; }
    LevelCell place() const { return rules_->grids().placeOf(state().node); }
    /// Of any of the moves.
    std::vector<std::string> deedsOf(std::size_t move) const { return rules_->deedsOf(states_[move], moves_[move]); }

    /// It must be one of the rules' from the present state, and not refused.
    void make(WalkMove move);

    // These return why they could not move, and nothing when they did.
    std::optional<std::string> step(int direction);
    /// The step that best fits a heading such as {1, -1}; on hexes that may zigzag. With `slides`, a blocked step gives
    /// way to the next best.
    std::optional<std::string> stepToward(Cell heading, bool slides = true);
    /// The cheapest link or portal here that is open; with a name, such as "link ferry", that one.
    std::optional<std::string> use(const std::string& name = {});

    /// The cheapest moves to a cell of this level. They spend no key, and set off no portal, before that cell. Absent
    /// when there are none. Throws Stopped.
    std::optional<std::vector<WalkMove>> wayTo(Cell cell, StopToken stop = {}) const;
    /// For a cell on the map where that has found none.
    std::string whyNoWayTo(Cell cell) const;

    /// The start, and then each cell that the moves enter, those of forced portals included.
    std::vector<Footstep> footsteps() const;
    /// How many of the moves have ended by that index in footsteps().
    std::size_t positionAt(std::size_t footstep) const;
    /// Walks them from the start. Returns false if it had to stop early.
    bool retrace(std::span<const Footstep> footsteps);

private:
    std::vector<Footstep> footstepsOf(std::span<const NodeId> nodes) const;
    /// Makes the cheapest open move that passes the test.
    std::optional<std::string> makeWhere(const std::function<bool(const WalkMove&)>& test, std::string otherwise);

    std::shared_ptr<const WalkRules> rules_;
    std::vector<WalkState> states_;
    std::vector<WalkMove> moves_;
    std::size_t position_ = 0;
};

} // namespace navkiln
