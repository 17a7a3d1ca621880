#pragma once

#include "core/grid/area.h"
#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"
#include "core/grid/limits.h"
#include "core/level/fences.h"
#include "core/level/ground.h"
#include "core/level/property.h"
#include "core/level/saved_stamp.h"
#include "core/level/shared_grid.h"
#include "core/level/source.h"
#include "core/level/tiles.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

// Strings are UTF-8. Entries refer to each other by name, and an empty agent name means the first agent.
// In a level that was read from a file or changed through core/level/edits/edits.h, every reference resolves.

namespace navkiln {

constexpr int maxFields = 256;

struct Terrain {
    std::string name;
    std::string glyph;                  ///< One character.
    double cost = 1;                    ///< Or blockedCost.
    std::optional<std::uint32_t> color; ///< 0xRRGGBB.
    std::optional<TerrainArt> art;
    Property properties;
    std::string key;       ///< What `completable` needs the agent to hold here; may be empty.
    bool isShared = false; ///< Its values are those of the game's definitions file.

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

struct Agent {
    std::string name;
    int size = 1;
    std::map<std::string, double> costs; ///< By terrain, in place of the terrain's own.
    bool ignoresFences = false;
    bool isShared = false;

    double costOf(const Terrain& terrain) const {
        const auto own = costs.find(terrain.name);
        return own == costs.end() ? terrain.cost : own->second;
    }

    friend bool operator==(const Agent&, const Agent&) = default;
};

enum class MarkerKind { Point, Spawn, Goal, Key };

template <>
struct Spelling<MarkerKind> {
    static constexpr std::array names{"point", "spawn", "goal", "key"};
};

/// Where an agent has got to a marker. `none` is `inside` to a path, but no rule complains about the marker.
enum class MarkerReach { Inside, Beside, None };
template <>
struct Spelling<MarkerReach> {
    static constexpr std::array names{"inside", "beside", "none"};
};

/// The object of another tool's map that a marker was made from.
struct MarkerObject {
    std::string id;
    std::string layer;
    std::string
        points; ///< Of a line or polygon: "0.5,0.5 3,0.5", in cells from the top left corner of the marker's `at`.

    friend bool operator==(const MarkerObject&, const MarkerObject&) = default;
};

struct Marker {
    std::string name;
    Cell at;
    MarkerKind kind = MarkerKind::Point;
    std::string key;
    Property properties;
    Cell size{1, 1}; ///< Across and down, from `at`. It may reach off the map.
    MarkerReach reach = MarkerReach::Inside;
    std::optional<MarkerObject> object;
    std::string className; ///< May be empty, as may `layer`.
    std::string layer;
    std::optional<TileSprite> sprite; ///< In place of that of its class.

    CellRect box() const { return {at.x, at.y, at.x + size.x, at.y + size.y}; }
    void cover(CellRect cells) {
        at = cells.topLeft();
        size = {cells.width(), cells.height()};
    }
    bool isArea() const { return size != Cell{1, 1}; }
    Area area() const { return {box(), reach == MarkerReach::Beside}; }

    friend bool operator==(const Marker&, const Marker&) = default;
};

enum class FieldType { Number, Text, Flag, Choice, Color, Cell, Object, Door };
template <>
struct Spelling<FieldType> {
    static constexpr std::array names{"number", "text", "flag", "choice", "color", "cell", "object", "door"};
};

constexpr double largestFieldBound = 1e15;

/// A typed member of the `properties` of a class's markers.
struct ClassField {
    std::string name;
    FieldType type = FieldType::Text;
    bool isList = false;
    Property fallback; ///< The value of a marker that gives none.
    std::vector<std::string> choices;
    std::optional<double> lowest;
    std::optional<double> highest;

    friend bool operator==(const ClassField&, const ClassField&) = default;
};

enum class ClassIcon { Dot, Box, Diamond, Triangle, Star, Cross, Heart, Person };
template <>
struct Spelling<ClassIcon> {
    static constexpr std::array names{"dot", "box", "diamond", "triangle", "star", "cross", "heart", "person"};
};

/// A kind of object in the game, such as a chest. Its kind, size and reach are what a new marker of it starts with.
struct ObjectClass {
    std::string name;
    std::optional<TileSprite> sprite;
    ClassIcon icon = ClassIcon::Dot;
    std::optional<std::uint32_t> color;
    MarkerKind kind = MarkerKind::Point;
    Cell size{1, 1};
    MarkerReach reach = MarkerReach::Inside;
    std::vector<ClassField> fields;
    bool isShared = false;

    friend bool operator==(const ObjectClass&, const ObjectClass&) = default;
};

/// A group of markers. Hiding or locking it changes no search and no check.
struct ObjectLayer {
    std::string name;
    bool visible = true;
    bool locked = false;
    Property properties;
    std::string below; ///< The tile layer that its sprites are drawn under; empty for over all of them.

    friend bool operator==(const ObjectLayer&, const ObjectLayer&) = default;
};

struct Door {
    std::string name;
    std::vector<Cell> cells;
    std::string key; ///< Empty for a door that needs none.
    bool spendsKey = false;
    Property properties;

    friend bool operator==(const Door&, const Door&) = default;
};

struct Link {
    std::string name;
    Cell from;
    Cell to;
    double cost = 1;
    bool twoWay = false;
    Property properties;
    std::string key; ///< What `completable` needs the agent to hold to take it; may be empty.

    friend bool operator==(const Link&, const Link&) = default;
};

/// A place on any level. Nothing here is known to exist until a world is checked.
struct Destination {
    std::string level;
    std::optional<Cell> at;
    std::string marker; ///< In place of `at`.

    friend bool operator==(const Destination&, const Destination&) = default;
};

/// A move to another level. A level on its own keeps its portals, and does not take them.
struct Portal {
    std::string name;
    std::vector<Cell> cells;
    Destination to;
    bool anywhere = false; ///< It can be taken from every cell.
    bool forced = false;   ///< Stepping onto one of its cells takes it.
    double cost = 1;
    std::string key;
    Property properties;

    friend bool operator==(const Portal&, const Portal&) = default;
};

struct Field {
    std::string name;
    std::vector<std::string> goals; ///< Markers; at least one.
    std::string agent;
    std::vector<std::string> closed; ///< Doors.

    friend bool operator==(const Field&, const Field&) = default;
};

struct Route {
    std::string name;
    std::vector<std::string> via; ///< Markers; at least two.
    bool loop = false;
    std::string agent;
    std::vector<std::string> closed;
    bool smooth = false;

    friend bool operator==(const Route&, const Route&) = default;
};

enum class Expectation { Reachable, Unreachable, Completable, Fair };

template <>
struct Spelling<Expectation> {
    static constexpr std::array names{"reachable", "unreachable", "completable", "fair"};
};

struct Check {
    std::string name;
    Expectation expect = Expectation::Reachable;
    std::string from; ///< A marker.
    std::string to;
    std::string agent;
    std::vector<std::string> closed;
    std::optional<double> minCost;
    std::optional<double> maxCost;
    // A fair check has these, and no `from`. It compares the costs to `to` or to a class or, with neither, territories.
    std::vector<std::string> sides; ///< Markers.
    std::string className;
    std::optional<double> tolerance; ///< In percent.

    friend bool operator==(const Check&, const Check&) = default;
};

/// The top-level keys of a level file whose entries have names, and `search` and `source`.
enum class Section {
    Terrains,
    Agents,
    Search,
    Markers,
    Doors,
    Links,
    Portals,
    Fields,
    Routes,
    Checks,
    Rules,
    Accepted,
    Tilesets,
    TileLayers,
    Classes,
    ObjectLayers,
    Pictures,
    Stamps,
    Source
};

template <>
struct Spelling<Section> {
    static constexpr std::array names{"terrains",      "agents",   "search",   "markers",     "doors",
                                      "links",         "portals",  "fields",   "routes",      "checks",
                                      "rules",         "accepted", "tilesets", "tile_layers", "classes",
                                      "object_layers", "pictures", "stamps",   "source"};
};

/// One entry of a level, such as the marker "exit". The name is empty for a section as a whole.
struct EntryRef {
    Section section = Section::Terrains;
    std::string name;

    friend auto operator<=>(const EntryRef&, const EntryRef&) = default;
};

enum class RuleSeverity { Error, Warning, Note, Off };
template <>
struct Spelling<RuleSeverity> {
    static constexpr std::array names{"error", "warning", "note", "off"};
};

/// Another severity for all of a rule's findings. Its name is the rule's.
struct RuleSetting {
    std::string name;
    RuleSeverity severity = RuleSeverity::Warning;
    std::string reason;

    friend bool operator==(const RuleSetting&, const RuleSetting&) = default;
};

/// A finding that is meant to be there.
struct Acceptance {
    std::string name;
    std::string rule;
    std::optional<EntryRef> about; ///< The finding's entry.
    std::optional<Cell> at;        ///< One of the finding's cells.
    std::string reason;

    friend bool operator==(const Acceptance&, const Acceptance&) = default;
};

/// Everything in a level file but `baked`. A value, and cheap to copy.
struct Level {
    std::string name;
    GridShape grid;
    std::vector<Terrain> terrains;
    std::vector<Agent> agents{{.name = "default"}}; ///< Never empty.
    SearchSettings search;
    std::vector<Marker> markers;
    std::vector<Door> doors;
    std::vector<Link> links;
    std::vector<Portal> portals;
    std::vector<Field> fields;
    std::vector<Route> routes;
    std::vector<Check> checks;
    std::vector<RuleSetting> rules;
    std::vector<Acceptance> accepted;
    Property properties;
    View view;
    std::optional<Source> source;
    std::vector<Tileset> tilesets;
    std::vector<TileLayer> tileLayers; ///< The lowest first.
    SharedGrid<std::uint8_t> cells;    ///< Indices in `terrains`.
    FenceLayer fences;
    GroundLayer ground;
    std::vector<ObjectClass> classes;
    std::vector<ObjectLayer> objectLayers;
    std::vector<Picture> pictures;
    std::vector<SavedStamp> stamps;

    const Terrain& terrainAt(Cell cell) const { return terrains[cells.at(cell)]; }
    /// The index of the terrain whose art the cell shows.
    std::uint8_t shownTerrain(Cell cell) const { return ground.at(cell).value_or(cells.at(cell)); }

    friend bool operator==(const Level&, const Level&) = default;
};

/// The member that holds each section, in the order of Section.
constexpr std::tuple sectionMembers{&Level::terrains, &Level::agents,     &Level::search,  &Level::markers,
                                    &Level::doors,    &Level::links,      &Level::portals, &Level::fields,
                                    &Level::routes,   &Level::checks,     &Level::rules,   &Level::accepted,
                                    &Level::tilesets, &Level::tileLayers, &Level::classes, &Level::objectLayers,
                                    &Level::pictures, &Level::stamps,     &Level::source};
static_assert(std::tuple_size_v<decltype(sectionMembers)> == Spelling<Section>::names.size());

/// The entry with that name, or null.
template <typename Entries>
auto findNamed(Entries& entries, std::string_view name) -> decltype(entries.data()) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.name == name; });
    return found == entries.end() ? nullptr : &*found;
}

/// The index of the entry with that name, or -1.
template <typename Entries>
int indexOfNamed(const Entries& entries, std::string_view name) {
    const auto* found = findNamed(entries, name);
    return found ? static_cast<int>(found - entries.data()) : -1;
}

} // namespace navkiln
