#pragma once

#include "core/base/mutex.h"
#include "core/runtime/file/nav_file.h"
#include "core/runtime/live/change_log.h"

#include <atomic>
#include <set>
#include <variant>

namespace navkiln::runtime {

/// A level's links at one moment: the file's in their order, and then the game's by name.
struct LinkSet {
    std::vector<nav::Link> links;
    std::shared_ptr<const LinkTable> table;
};

/// A cell's byte of an array of fences, which may be empty.
inline std::uint8_t sidesAt(std::span<const std::uint8_t> fences, const GridShape& shape, Cell cell) {
    return fences.empty() ? 0 : fences[shape.offsetOf(cell)];
}

/// How a level differs from its file. Each list is in row-major order, or in that of the file.
struct Differences {
    std::vector<std::pair<Cell, std::uint8_t>> terrain;
    std::vector<std::pair<Cell, std::uint8_t>> fences;
    std::vector<std::size_t> closedDoors;
    std::map<std::string_view, std::optional<LinkSpec>> links; ///< Absent for one that was removed.
};

namespace edits {

struct Paint {
    std::vector<Cell> cells;
    std::uint8_t terrain = 0;
};

struct SetDoor {
    std::size_t door = 0;
    bool isClosed = false;
};

struct SetFence {
    Cell cell;
    int side = 0;
    bool barsLeaving = false;
    bool barsEntering = false;
};

struct SetLink {
    std::string_view name; ///< From LevelState::keepName().
    std::optional<LinkSpec> link;
};

} // namespace edits

/// It has been checked against the level. Differences take the place of all earlier edits.
using Edit = std::variant<edits::Paint, edits::SetDoor, edits::SetFence, edits::SetLink, Differences>;

/// The cells, fences, doors and links as the game has left them. It knows no agent, so an edit costs only its own
/// cells. Any thread may call it.
class LevelState {
public:
    struct Now {
        std::span<const std::uint8_t> terrain;
        std::span<const std::uint8_t> fences; ///< Empty until there is one.
        std::vector<bool> isClosed;           ///< By door.
        std::uint64_t doorChanges = 0;
        std::shared_ptr<const LinkSet> links;
        ChangeLog log;
    };

    /// The file must outlive it.
    explicit LevelState(const nav::File& file);

    void edit(Edit edit);
    void beginBatch();
    /// False if none was begun.
    bool commitBatch();

    /// A copy that lives as long as this.
    std::string_view keepName(std::string_view name);
    /// Whether the level has had a link of that name, or is about to.
    bool knowsLink(std::string_view name) const;

    Version version() const { return version_; }
    /// Calls `use(const Now&)`, while no edit is made.
    template <typename Use>
    auto read(Use use) const {
        const MutexLock lock(mutex_);
        return use(now_);
    }
    /// What has changed since that version, for a grid that is no newer than the level.
    GridChange changeSince(Version version, const CostGrid& grid) const;
    Differences differences() const;

private:
    void apply(const edits::Paint& paint);
    void apply(const edits::SetDoor& door);
    void apply(const edits::SetFence& fence);
    void apply(const edits::SetLink& link);
    void apply(const Differences& wanted);
    void setTerrain(Cell cell, std::uint8_t terrain);
    void setFences(Cell cell, std::uint8_t sides);
    void rebuildLinks();
    void makeRoomFor(const Edit& edit);
    void applyWaiting();
    Differences differencesWhileLocked() const;

    const nav::File& file_;
    mutable Mutex mutex_;
    Now now_;
    std::atomic<Version> version_ = 0;
    // What `now_` views, once it is not the file's.
    CellBytes terrain_;
    CellBytes fences_;
    std::map<std::string_view, std::optional<LinkSpec>> linkChanges_;
    bool areLinksOutdated_ = false;
    std::map<std::string_view, LinkSpec> storedLinks_;
    std::set<std::string, std::less<>> names_;
    std::size_t openBatches_ = 0;
    std::vector<Edit> waiting_;
};

} // namespace navkiln::runtime
