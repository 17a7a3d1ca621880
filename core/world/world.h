#pragma once

#include "core/bake/bake.h"
#include "core/level/entry_lines.h"
#include "core/search/joined/seams.h"

#include <memory>
#include <set>

namespace navkiln {

constexpr std::size_t maxWorldLevels = 20'000;
constexpr std::size_t maxWorldCells = std::size_t{1} << 28;

/// What a designer edits to mend something.
struct FileLine {
    std::string file;
    int line = 1;

    friend bool operator==(const FileLine&, const FileLine&) = default;
};

/// A portal that is kept outside its level.
struct WorldPortal {
    std::string level;
    Portal portal;
    FileLine place;
};

struct WorldCheck {
    Check check;                     ///< Without `from` and `to`. A closed door is `LEVEL:DOOR`.
    std::optional<Destination> from; ///< Absent for the world's start.
    Destination to;
};

struct WorldAcceptance {
    Acceptance acceptance;
    std::optional<std::vector<std::string>> levels; ///< Sorted; absent for findings on any level.
};

struct WorldLevel {
    std::string name;
    std::shared_ptr<const Level> own; ///< As its file has it.
    std::shared_ptr<const Level>
        level; ///< With the world's portals after its own, and the world's agents if it has none.
    std::vector<std::size_t> worldPortals; ///< The indices of those portals in the world's.
    std::optional<LayoutPosition> position;

    std::string file;
    std::shared_ptr<const EntryLines> lines;
    std::shared_ptr<const Bake> bake;
    bool isInPlace = false;            ///< It is another tool's map.
    std::vector<std::string> cautions; ///< What reading that map has left out or assumed, art aside.

    Cell origin;                                            ///< That map's own coordinates of [0, 0].
    std::set<std::string> portalsInFileCells;               ///< Those that give their destination in such coordinates.
    std::set<std::string> alignedPortals;                   ///< Those that keep the offset at which they are taken.
    std::vector<std::pair<int, std::string>> unreadPortals; ///< By line: an object that a rule could make no portal of.
    std::set<std::string> sharedMarkerNames;                ///< That several objects have. The first keeps it.

    /// Null for one of its own.
    const std::size_t* worldPortalAt(std::size_t portal) const {
        return portal >= own->portals.size() ? &worldPortals[portal - own->portals.size()] : nullptr;
    }
};

/// Levels that are joined by portals and edges. Copies share their levels.
struct World {
    std::string name;
    std::vector<WorldLevel> levels; ///< Sorted by name, and never empty.
    Destination start;
    std::vector<Agent> agents;
    bool isJoined = false;
    std::vector<WorldPortal> portals;
    std::vector<WorldCheck> checks;
    std::vector<RuleSetting> rules;
    std::vector<WorldAcceptance> accepted;

    std::string file;
    EntryLines lines;                                    ///< Its `rest` is the line of `start`.
    std::vector<std::pair<FileLine, std::string>> notes; ///< On how its maps were read, for all of them together.

    /// Maps that a Tiled world places, and that are not there.
    std::vector<std::pair<FileLine, std::string>> missingMaps;

    /// -1 when there is none.
    int indexOf(std::string_view level) const;
    /// Throws UnknownName.
    int levelNamed(std::string_view level) const;
    /// Whether the level has no agents, and the world has.
    bool takesAgents(const WorldLevel& member) const;
    /// Replaces a level's `own`, and makes its `level` from that.
    void setLevel(int index, std::shared_ptr<const Level> own);

    /// The world's agent of that name, or else the start level's, or else any level's. An empty name is the one that
    /// walks. Throws UnknownName.
    const Agent& agentNamed(std::string_view agent) const;

    /// Where each cell of an aligned portal leads. Empty for any other, and when the level or the marker is missing.
    std::vector<Cell> arrivalsOf(const WorldLevel& member, const Portal& portal) const;

    /// A level's portals, with one for each cell of an aligned one, for a format in which a portal has one destination.
    std::vector<Portal> plainPortalsOf(const WorldLevel& member) const;

    FileLine placeOf(int level, const std::optional<EntryRef>& entry, std::span<const Cell> cells = {}) const;
};

/// "town:well", "town:3,4".
std::string placeText(const Destination& place);
/// The reverse. A level's name may hold colons if it is one of `world`'s. Absent without a colon.
std::optional<Destination> parsePlace(const World& world, std::string_view text);

} // namespace navkiln
