#include "core/level/edits/asset_remapper.h"
#include "core/level/edits/object_edits.h"
#include "core/level/edits/stamp.h"
#include "core/level/entries.h"

#include <iterator>
#include <set>

namespace navkiln {
namespace {

template <typename Entry>
bool liesWithin(const Entry& entry, const std::function<bool(Cell)>& contains) {
    if constexpr (std::same_as<Entry, Link>) {
        return contains(entry.from) && contains(entry.to);
    } else {
        return !entry.cells.empty() && std::ranges::all_of(entry.cells, contains);
    }
}

template <typename Entry>
Entry movedEntry(Entry entry, const Motion& motion) {
    if constexpr (std::same_as<Entry, Link>) {
        entry.from = motion(entry.from);
        entry.to = motion(entry.to);
    } else {
        std::ranges::transform(entry.cells, entry.cells.begin(), motion);
    }
    return entry;
}

/// The stamp keeps its markers' fields as the level has them, so that a cell off the stamp still means that cell.
void takeMarker(Stamp& stamp, const Level& level, Marker marker) {
    marker.at = marker.at - stamp.origin;
    marker.object.reset();
    if (const ObjectClass* own = classOf(level, marker);
        own != nullptr && !findNamed(stamp.source.classes, own->name)) {
        stamp.source.classes.push_back(*own);
    }
    if (!marker.layer.empty() && !findNamed(stamp.source.objectLayers, marker.layer)) {
        stamp.source.objectLayers.push_back({marker.layer});
    }
    stamp.source.markers.push_back(std::move(marker));
}

/// Gives out free names in linear time, however many are asked for.
class FreeNames {
public:
    FreeNames(const Level& level, Section section) {
        std::ranges::move(entryNames(level, section), std::inserter(taken_, taken_.end()));
    }

    /// A copy of "chest-2" is "chest-3", and not "chest-2-2".
    const std::string& take(const std::string& wanted) {
        const std::size_t dash = wanted.find_last_not_of("0123456789");
        const std::string stem = dash != std::string::npos && dash + 1 < wanted.size() && wanted[dash] == '-'
                                     ? wanted.substr(0, dash)
                                     : wanted;
        std::string name = wanted;
        while (!taken_.insert(name).second) {
            name = stem + "-" + std::to_string(++numbers_.try_emplace(stem, 1).first->second);
        }
        return given_[wanted] = name;
    }

    /// Leads a reference to the copy. Returns false if there is neither a copy nor an original.
    bool follow(Property& reference) const {
        if (const auto copy = given_.find(reference.text); copy != given_.end()) {
            reference = {.kind = Property::Kind::Quoted, .text = copy->second};
        }
        return taken_.contains(reference.text);
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> numbers_;
    std::map<std::string, std::string> given_;
};

template <typename Entry>
FreeNames pressSection(Level& level, Section section, std::vector<Entry> Level::* member, const Stamp& stamp,
                       const Motion& placement) {
    FreeNames names(level, section);
    for (const Entry& original : stamp.source.*member) {
        if (Entry copy = movedEntry(original, placement);
            liesWithin(copy, [&](Cell cell) { return level.grid.contains(cell); })) {
            copy.name = names.take(copy.name);
            (level.*member).push_back(std::move(copy));
        }
    }
    return names;
}

} // namespace

Stamp takeStampWithEntries(const Level& level, const CellSet& cells) {
    Stamp stamp = takeStamp(level, cells);
    const auto contains = [&](Cell cell) { return level.grid.contains(cell) && cells.contains(cell); };
    for (const Marker& marker : level.markers) {
        const CellSet covered = CellSet(marker.box().intersected(level.grid.bounds()));
        if (contains(marker.at) && isMovable(level, marker) && covered.without(cells).empty()) {
            takeMarker(stamp, level, marker);
        }
    }
    const Motion inwards = Motion::taking(level.grid.topology, stamp.origin, {});
    const auto take = [&](auto member) {
        for (const auto& entry : level.*member) {
            if (liesWithin(entry, contains)) {
                (stamp.source.*member).push_back(movedEntry(entry, inwards));
            }
        }
    };
    take(&Level::doors);
    take(&Level::links);
    take(&Level::portals);
    return stamp;
}

Stamp takeObjects(const Level& level, const std::vector<std::string>& names) {
    const std::vector<int> indices = indicesIn(entryNames(level, Section::Markers), names);
    std::vector<Cell> cells;
    std::ranges::transform(indices, std::back_inserter(cells), [&](int index) { return level.markers[index].at; });
    const Level bare{.grid = level.grid, .terrains = level.terrains, .tilesets = level.tilesets, .cells = level.cells};
    Stamp stamp = takeStamp(bare, CellSet(cells));
    stamp.isOnlyObjects = true;
    std::ranges::for_each(indices, [&](int index) { takeMarker(stamp, level, level.markers[index]); });
    return stamp;
}

std::vector<std::string> pressEntries(Level& level, const Stamp& stamp, const Motion& placement) {
    const FreeNames doors = pressSection(level, Section::Doors, &Level::doors, stamp, placement);
    pressSection(level, Section::Links, &Level::links, stamp, placement);
    pressSection(level, Section::Portals, &Level::portals, stamp, placement);

    AssetRemapper remapper(level, stamp.source);
    FreeNames markers(level, Section::Markers);
    std::vector<std::string> added;
    for (Marker marker : stamp.source.markers) {
        marker.cover(movedBox(marker, placement));
        if (level.grid.contains(marker.at)) {
            added.push_back(marker.name = markers.take(marker.name));
            level.markers.push_back(remapper.marker(std::move(marker)));
        }
    }
    for (Marker& marker : std::span(level.markers).last(added.size())) {
        editFieldItems(level, marker, FieldType::Object, [&](Property& item) { return markers.follow(item); });
        editFieldItems(level, marker, FieldType::Door, [&](Property& item) { return doors.follow(item); });
        moveFieldCells(level, marker, [&](Cell cell) {
            const bool goesAlong = !stamp.isOnlyObjects && stamp.shape.contains(cell - stamp.origin);
            const Cell now = goesAlong ? placement(cell - stamp.origin) : cell;
            return level.grid.contains(now) ? std::optional(now) : std::nullopt;
        });
    }
    return added;
}

} // namespace navkiln
