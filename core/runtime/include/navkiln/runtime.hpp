// runtime.h for C++11, with no exceptions. `navkiln::api` has a class for each handle, and `navkiln::runtime` bare
// owners. Each method does what the C function in its body does, which is described there. Pass `.get()` to any of
// those functions.
#ifndef NAVKILN_RUNTIME_HPP
#define NAVKILN_RUNTIME_HPP

#include "runtime.h"

#include <cmath>
#include <initializer_list>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

// NOLINTBEGIN(modernize-*, readability-make-member-function-const): this is C++11, and a method that changes its handle
// is not const.
namespace navkiln {
namespace runtime {

struct Release {
    void operator()(navkiln_level* level) const { navkiln_close(level); }
    void operator()(navkiln_query* query) const { navkiln_destroy_query(query); }
    void operator()(navkiln_field* field) const { navkiln_destroy_field(field); }
    void operator()(navkiln_replanner* replanner) const { navkiln_destroy_replanner(replanner); }
    void operator()(navkiln_router* router) const { navkiln_destroy_router(router); }
    void operator()(navkiln_crowd* crowd) const { navkiln_destroy_crowd(crowd); }
};

using LevelPtr = std::unique_ptr<navkiln_level, Release>;
using QueryPtr = std::unique_ptr<navkiln_query, Release>;
using FieldPtr = std::unique_ptr<navkiln_field, Release>;
using ReplannerPtr = std::unique_ptr<navkiln_replanner, Release>;
using RouterPtr = std::unique_ptr<navkiln_router, Release>;

// Each gives null on an error, which navkiln_error_message() then explains.

inline LevelPtr openFile(const char* path, const navkiln_open_options* options = nullptr) {
    navkiln_level* level = nullptr;
    navkiln_open_file(path, options, &level);
    return LevelPtr(level);
}

inline LevelPtr openMemory(const void* data, size_t bytes, const navkiln_open_options* options = nullptr) {
    navkiln_level* level = nullptr;
    navkiln_open_memory(data, bytes, options, &level);
    return LevelPtr(level);
}

inline QueryPtr createQuery(const LevelPtr& level, const char* agent = nullptr) {
    navkiln_query* query = nullptr;
    navkiln_create_query(level.get(), agent, &query);
    return QueryPtr(query);
}

inline FieldPtr buildField(const QueryPtr& query, const navkiln_cell* goals, size_t count = 1) {
    navkiln_field* field = nullptr;
    navkiln_build_field(query.get(), goals, count, &field);
    return FieldPtr(field);
}

inline ReplannerPtr createReplanner(const LevelPtr& level, navkiln_cell goal, const char* agent = nullptr) {
    navkiln_replanner* replanner = nullptr;
    navkiln_create_replanner(level.get(), agent, goal, &replanner);
    return ReplannerPtr(replanner);
}

inline RouterPtr createRouter(const navkiln_level* const* levels, size_t count, const char* agent = nullptr) {
    navkiln_router* router = nullptr;
    navkiln_create_router(levels, count, agent, &router);
    return RouterPtr(router);
}

} // namespace runtime

namespace api {

using Cell = navkiln_cell;
using Point = navkiln_point;
using UnitId = uint32_t;

/// One of the C structs that start with `size`, ready to be filled in.
template <typename Struct>
Struct sized() {
    Struct made = Struct();
    made.size = sizeof(Struct);
    return made;
}

/// A view of an array: of a container, of a list in braces, or of what a result points to.
template <typename Item>
class Span {
public:
    Span() = default;
    Span(const Item* items, size_t count) : items_(items), count_(count) {}
    Span(const std::initializer_list<Item>& items) : Span(items.begin(), items.size()) {}
    template <typename Container, typename = decltype(std::declval<const Container&>().data())>
    Span(const Container& items) : Span(items.data(), items.size()) {}

    const Item* data() const { return items_; }
    size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }
    const Item* begin() const { return items_; }
    const Item* end() const { return items_ + count_; }
    const Item& operator[](size_t index) const { return items_[index]; }

private:
    const Item* items_ = nullptr;
    size_t count_ = 0;
};

/// True for NAVKILN_OK alone. An answer such as NAVKILN_NO_PATH is false, but no error.
struct Status {
    Status(navkiln_status given = NAVKILN_OK) : code(given), message(given < 0 ? navkiln_error_message() : "") {}

    explicit operator bool() const { return code == NAVKILN_OK; }
    bool isError() const { return code < 0; }

    navkiln_status code;
    std::string message;
};

template <typename Value>
struct Result : Status {
    Result(navkiln_status given, Value made) : Status(given), value(std::move(made)) {}

    Value& operator*() & { return value; }
    Value operator*() && { return std::move(value); }
    const Value& operator*() const& { return value; }
    Value* operator->() { return &value; }
    const Value* operator->() const { return &value; }

    Value value; ///< Empty after an error.
};

/// Its arrays belong to whatever found it.
struct Path : navkiln_path {
    Span<Cell> walk() const { return {cells, cell_count}; }
    Span<Point> line() const { return {points, point_count}; }
};

struct PathOptions : navkiln_path_options {
    PathOptions(int32_t chosen = NAVKILN_EXACT, bool isSmooth = false, double factor = 0)
        : navkiln_path_options{sizeof(navkiln_path_options), chosen, factor, isSmooth ? 1 : 0, 0} {}
};

/// What Query::setCosts() takes. The names must live until then.
struct Costs {
    std::vector<Cell> walls;
    std::vector<const char*> closedDoors;
    std::vector<navkiln_terrain> terrains;
    std::vector<Cell> extraCells;
    std::vector<double> extraCosts; ///< One for each of those.

    void addExtra(Cell cell, double cost) {
        extraCells.push_back(cell);
        extraCosts.push_back(cost);
    }
};

struct CrowdState : navkiln_crowd_state {
    Span<UnitId> allIds() const { return {ids, unit_count}; }
    Span<Point> allPositions() const { return {positions, unit_count}; }
    Span<navkiln_event> allEvents() const { return {events, event_count}; }
};

inline const char* version() {
    return navkiln_version();
}

/// Null restores the standard one.
inline Status setAllocator(const navkiln_allocator* allocator) {
    return navkiln_set_allocator(allocator);
}

namespace detail {

/// Calls a function whose last argument is where it writes.
template <typename Out, typename Function, typename... Arguments>
Result<Out> get(Out out, Function function, Arguments... arguments) {
    const navkiln_status status = function(arguments..., &out);
    return {status, out};
}

template <typename Handle>
using Owner = std::unique_ptr<Handle, runtime::Release>;
using SharedLevel = std::shared_ptr<navkiln_level>;

/// A handle, which keeps its level open.
template <typename Handle>
class Child {
public:
    Child() = default;
    Child(SharedLevel level, Handle* handle) : level_(std::move(level)), handle_(handle) {}
    Child(Child&&) = default;
    Child& operator=(Child&& other) noexcept {
        handle_ = std::move(other.handle_); // While its own level is still open.
        level_ = std::move(other.level_);
        return *this;
    }
    ~Child() = default;

    Handle* get() const { return handle_.get(); }

protected:
    const SharedLevel& level() const { return level_; }

private:
    SharedLevel level_;
    Owner<Handle> handle_;
};

template <typename Made, typename Handle, typename Function, typename... Arguments>
Result<Made> make(const SharedLevel& level, Function function, Arguments... arguments) {
    Handle* handle = nullptr;
    const navkiln_status status = function(arguments..., &handle);
    return {status, Made(level, handle)};
}

} // namespace detail

class Field : public detail::Child<navkiln_field> {
public:
    using Child::Child;

    navkiln_sample sampleCell(Cell cell) const { return navkiln_sample_cell(get(), cell); }
    navkiln_sample samplePoint(Point point) const { return navkiln_sample_point(get(), point); }
    Status check() const { return navkiln_check_field(get()); }
    Status repair() { return navkiln_repair_field(get()); }
};

class Query : public detail::Child<navkiln_query> {
public:
    using Child::Child;

    Status reaches(Cell from, Cell to) { return navkiln_reaches(get(), from, to); }
    Status wouldReach(Span<Cell> walls, Span<Cell> starts, Cell goal, uint8_t* each = nullptr) {
        return navkiln_would_reach(get(), walls.data(), walls.size(), starts.data(), starts.size(), goal, each);
    }
    Result<double> costAt(Cell cell) { return detail::get(0.0, navkiln_cost_at, get(), cell); }
    Result<double> safeScale(int32_t heuristic = NAVKILN_TIGHTEST) {
        return detail::get(0.0, navkiln_safe_scale, get(), heuristic);
    }
    Result<Cell> randomCell(Cell from, uint64_t seed, double radius = HUGE_VAL) {
        return detail::get(Cell(), navkiln_random_cell, get(), from, radius, seed);
    }
    Result<Cell> nearestStandable(Cell cell, double radius = HUGE_VAL) {
        return detail::get(Cell(), navkiln_nearest_standable, get(), cell, radius);
    }
    Result<Cell> markerPlace(const char* name, Cell from) {
        return detail::get(Cell(), navkiln_marker_place, get(), name, from);
    }
    /// True when the line is clear. Otherwise the value tells where it is not.
    Result<navkiln_hit> castRay(Point from, Point to) {
        return detail::get(sized<navkiln_hit>(), navkiln_cast_ray, get(), from, to);
    }

    Status setCosts(const Costs& costs) {
        const bool isPaired = costs.extraCosts.size() == costs.extraCells.size();
        const navkiln_costs given{sizeof given,
                                  costs.walls.data(),
                                  costs.walls.size(),
                                  costs.closedDoors.data(),
                                  costs.closedDoors.size(),
                                  costs.terrains.data(),
                                  costs.terrains.size(),
                                  costs.extraCells.data(),
                                  isPaired ? costs.extraCosts.data() : nullptr,
                                  costs.extraCells.size()};
        return navkiln_set_costs(get(), &given);
    }

    Result<navkiln_range> findRange(Cell from, double budget) {
        return detail::get(sized<navkiln_range>(), navkiln_find_range, get(), from, budget);
    }
    Result<Path> findPath(Cell from, Cell to, const PathOptions& options = {}) {
        return detail::get(sized<Path>(), navkiln_find_path, get(), from, to, &options);
    }
    Result<Path> findPathTowards(Cell from, Cell to, const PathOptions& options = {}) {
        return detail::get(sized<Path>(), navkiln_find_path_towards, get(), from, to, &options);
    }
    Result<Path> findPathToAny(Cell from, Span<Cell> goals, const PathOptions& options = {}, size_t* chosen = nullptr) {
        Path path = sized<Path>();
        const navkiln_status status =
            navkiln_find_path_to_any(get(), from, goals.data(), goals.size(), &options, &path, chosen);
        return {status, path};
    }
    Result<Path> findMeshPath(Point from, Point to, double clearance = 0) {
        return detail::get(sized<Path>(), navkiln_find_mesh_path, get(), from, to, clearance);
    }
    Status beginPath(Cell from, Cell to, const PathOptions& options = {}) {
        return navkiln_begin_path(get(), from, to, &options);
    }
    Result<Path> continuePath(size_t expansions) {
        return detail::get(sized<Path>(), navkiln_continue_path, get(), expansions);
    }

    Result<Field> buildField(Span<Cell> goals) {
        return detail::make<Field, navkiln_field>(level(), navkiln_build_field, get(), goals.data(), goals.size());
    }
    Result<Field> buildFleeField(Span<Cell> threats, double safeCost) {
        return detail::make<Field, navkiln_field>(level(), navkiln_build_flee_field, get(), threats.data(),
                                                  threats.size(), safeCost);
    }
};

class Replanner : public detail::Child<navkiln_replanner> {
public:
    using Child::Child;

    Result<Path> replan(Cell from) { return detail::get(sized<Path>(), navkiln_replan, get(), from); }
};

class Crowd : public detail::Child<navkiln_crowd> {
public:
    using Child::Child;

    Result<UnitId> add(Point position, double radius = 0, double speed = 0) {
        const navkiln_unit given{sizeof given, position, radius, speed};
        return detail::get(UnitId(), navkiln_add_unit, get(), &given);
    }
    Status remove(UnitId id) { return navkiln_remove_unit(get(), id); }
    Result<navkiln_unit> unit(UnitId id) { return detail::get(sized<navkiln_unit>(), navkiln_get_unit, get(), id); }
    Status setUnit(UnitId id, const navkiln_unit& changed) { return navkiln_set_unit(get(), id, &changed); }

    /// The field must live for as long as the unit follows it.
    Status follow(UnitId id, const Field& field) {
        // An empty field is what a failed call gave, and to C it would mean "stop".
        return field.get() != nullptr ? Status(navkiln_follow_field(get(), id, field.get())) : field.check();
    }
    Status followPath(UnitId id, Span<Cell> cells) {
        return navkiln_follow_path(get(), id, cells.data(), cells.size());
    }
    Status stop(UnitId id) { return navkiln_follow_field(get(), id, nullptr); }

    Status step(double seconds) { return navkiln_step_crowd(get(), seconds); }
    Result<CrowdState> read() { return detail::get(sized<CrowdState>(), navkiln_read_crowd, get()); }
};

/// Copies share one level, which is closed when the last of them, and of what was made from it, is gone.
class Level {
public:
    static Result<Level> open(const char* path, const navkiln_open_options* options = nullptr) {
        return adopt(navkiln_open_file, path, options);
    }
    static Result<Level> openMemory(const void* data, size_t bytes, const navkiln_open_options* options = nullptr) {
        return adopt(navkiln_open_memory, data, bytes, options);
    }
    static Result<Level> create(const navkiln_map& map, const navkiln_open_options* options = nullptr) {
        return adopt(navkiln_create_level, &map, options);
    }

    navkiln_level* get() const { return level_.get(); }

    Result<navkiln_info> info() const { return detail::get(sized<navkiln_info>(), navkiln_get_info, get()); }
    const char* nameInWorld() const { return navkiln_name_in_world(get()); }
    Cell cellAt(Point point) const { return navkiln_cell_at(get(), point); }
    Point centreOf(Cell cell) const { return navkiln_centre_of(get(), cell); }
    const char* terrainAt(Cell cell) const { return navkiln_terrain_at(get(), cell); }
    uint32_t fencesAt(Cell cell) const { return navkiln_fences_at(get(), cell); }

    std::vector<const char*> names(int32_t kind) const { return list(navkiln_entry_name, kind); }
    std::vector<const char*> propertyKeys(int32_t kind, const char* name) const {
        return list(navkiln_property_key, kind, name);
    }
    const char* property(int32_t kind, const char* name, const char* key) const {
        return navkiln_property(get(), kind, name, key);
    }
    const char* markerClass(const char* name) const { return navkiln_marker_class(get(), name); }
    const char* markerLayer(const char* name) const { return navkiln_marker_layer(get(), name); }
    Result<navkiln_marker> marker(const char* name) const { return entry(navkiln_get_marker, name); }
    Result<navkiln_agent> agent(const char* name = nullptr) const { return entry(navkiln_get_agent, name); }
    Result<navkiln_door> door(const char* name) const { return entry(navkiln_get_door, name); }
    Result<navkiln_link> link(const char* name) const { return entry(navkiln_get_link, name); }
    Result<navkiln_portal> portal(const char* name) const { return entry(navkiln_get_portal, name); }
    Result<navkiln_tile_layer> tileLayer(const char* name) const { return entry(navkiln_get_tile_layer, name); }
    Result<navkiln_tileset> tileset(const char* name) const { return entry(navkiln_get_tileset, name); }
    Result<Path> route(const char* name) const { return detail::get(sized<Path>(), navkiln_get_route, get(), name); }
    Status checkRoute(const char* name) const { return navkiln_check_route(get(), name); }
    Status repairField(const char* name) { return navkiln_repair_baked_field(get(), name); }
    /// A baked field. Repairing it repairs it for everyone.
    Result<Field> field(const char* name) const {
        const navkiln_field* baked = nullptr;
        const navkiln_status status = navkiln_get_field(get(), name, &baked);
        return {status, Field(level_, const_cast<navkiln_field*>(baked))};
    }

    Result<Query> createQuery(const char* agentName = nullptr) const {
        return detail::make<Query, navkiln_query>(level_, navkiln_create_query, get(), agentName);
    }
    Result<Replanner> createReplanner(Cell goal, const char* agentName = nullptr) const {
        return detail::make<Replanner, navkiln_replanner>(level_, navkiln_create_replanner, get(), agentName, goal);
    }
    Result<Crowd> createCrowd(const navkiln_crowd_options* options = nullptr, const char* agentName = nullptr) const {
        return detail::make<Crowd, navkiln_crowd>(level_, navkiln_create_crowd, get(), agentName, options);
    }

    Status setCells(Span<Cell> cells, const char* terrain) {
        return navkiln_set_cells(get(), cells.data(), cells.size(), terrain);
    }
    Status setDoor(const char* name, bool closed) { return navkiln_set_door(get(), name, closed ? 1 : 0); }
    Status setFence(Cell cell, int32_t side, int32_t fence) { return navkiln_set_fence(get(), cell, side, fence); }
    Status setLink(const char* name, Cell from, Cell to, double cost, bool twoWay = false) {
        const navkiln_link given{sizeof given, twoWay ? 1 : 0, from, to, cost};
        return navkiln_set_link(get(), name, &given);
    }
    Status removeLink(const char* name) { return navkiln_set_link(get(), name, nullptr); }

    /// The changes that `change()` makes take hold together.
    template <typename Change>
    Status together(Change change) {
        navkiln_begin_changes(get());
        std::unique_ptr<navkiln_level, Commit> inCaseItThrows(get());
        change();
        return navkiln_commit_changes(inCaseItThrows.release());
    }

    Result<std::vector<uint8_t>> saveChanges() const {
        size_t bytes = 0;
        navkiln_save_changes(get(), nullptr, 0, &bytes);
        std::vector<uint8_t> saved(bytes);
        const navkiln_status status = navkiln_save_changes(get(), saved.data(), saved.size(), &bytes);
        saved.resize(status == NAVKILN_OK ? bytes : 0);
        return {status, std::move(saved)};
    }
    Status restoreChanges(Span<uint8_t> saved) { return navkiln_restore_changes(get(), saved.data(), saved.size()); }

private:
    struct Commit {
        void operator()(navkiln_level* level) const { navkiln_commit_changes(level); }
    };

    template <typename Function, typename... Arguments>
    static Result<Level> adopt(Function function, Arguments... arguments) {
        navkiln_level* opened = nullptr;
        const navkiln_status status = function(arguments..., &opened);
        Level made;
        made.level_.reset(opened, navkiln_close);
        return {status, made};
    }

    template <typename Struct>
    Result<Struct> entry(navkiln_status (*function)(const navkiln_level*, const char*, Struct*),
                         const char* name) const {
        return detail::get(sized<Struct>(), function, get(), name);
    }

    template <typename Function, typename... Arguments>
    std::vector<const char*> list(Function function, Arguments... arguments) const {
        std::vector<const char*> all;
        while (const char* next = function(get(), arguments..., all.size())) {
            all.push_back(next);
        }
        return all;
    }

    detail::SharedLevel level_;
};

/// It keeps its levels open.
class Router {
public:
    static Result<Router> create(Span<Level> levels, const char* agentName = nullptr) {
        Router made;
        std::vector<const navkiln_level*> handles;
        for (const Level& level : levels) {
            made.levels_.push_back(level);
            handles.push_back(level.get());
        }
        navkiln_router* router = nullptr;
        const navkiln_status status = navkiln_create_router(handles.data(), handles.size(), agentName, &router);
        made.router_.reset(router);
        return {status, std::move(made)};
    }

    navkiln_router* get() const { return router_.get(); }
    Result<navkiln_leg> nextPortal(const Level& fromLevel, Cell from, const Level& toLevel, Cell to) {
        return detail::get(sized<navkiln_leg>(), navkiln_next_portal, get(), fromLevel.get(), from, toLevel.get(), to);
    }

private:
    std::vector<Level> levels_;
    runtime::RouterPtr router_;
};

} // namespace api
} // namespace navkiln
// NOLINTEND(modernize-*, readability-make-member-function-const)

#endif
