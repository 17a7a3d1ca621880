#pragma once

#include "core/base/error.h"
#include "core/base/stop.h"
#include "core/level/level.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace navkiln {

struct BakedField {
    std::string name;
    std::vector<std::uint8_t> data; ///< One zstd frame with its checksum on; see core/bake/field_codec.h.

    friend bool operator==(const BakedField&, const BakedField&) = default;
};

struct BakedRoute {
    std::string name;
    double cost = 0;
    std::vector<Cell> cells;              ///< Every cell; a loop ends on its first.
    std::vector<std::uint32_t> waypoints; ///< Of a smooth route: the indices in `cells` that it goes straight between.

    friend bool operator==(const BakedRoute&, const BakedRoute&) = default;
};

/// A level file's `baked` section. One that could not be read is a default Bake, which matches no level.
struct Bake {
    std::string inputs;   ///< Hex hash of what in the level affects the fields and routes.
    std::string contents; ///< Hex hash of the fields and routes below, so that a changed digit is noticed.
    std::vector<BakedField> fields;
    std::vector<BakedRoute> routes;

    friend bool operator==(const Bake&, const Bake&) = default;
};

enum class BakeState { None, Fresh, Stale };

template <>
struct Spelling<BakeState> {
    static constexpr std::array names{"none", "fresh", "stale"};
};

/// `bake` is null for a level that has none.
BakeState bakeState(const Level& level, const Bake* bake);

/// The level asks for what cannot be baked, such as a route with no path.
struct BakeFailure : Error {
    BakeFailure(EntryRef failed, const std::string& cause) : Error(cause), entry(std::move(failed)) {}
    EntryRef entry;
};

struct BakeOptions {
    int jobs = 0; ///< 0: one for each core.
    StopToken stop;
    /// Counts fields and routes. Called from worker threads, one call at a time.
    std::function<void(int done, int total)> progress;
};

struct BakeResult {
    Bake bake;
    std::map<std::string, double> fieldSeconds; ///< What each field's search took.
};

/// The same bytes on every run and thread count. Throws BakeFailure and Stopped.
BakeResult bakeLevel(const Level& level, const BakeOptions& options = {});

} // namespace navkiln
