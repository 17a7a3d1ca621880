#include "core/formats/merge/resizes.h"

#include "core/level/edits/resize.h"
#include "core/level/schema/walk.h"
#include "core/level/versions/cell_layers.h"
#include "core/level/versions/differences.h"
#include "core/level/versions/shift.h"

#include <set>

namespace navkiln {
namespace {

Resize resizeTo(const Level& level, Cell shift, int fill = 0) {
    return {.width = level.grid.width, .height = level.grid.height, .fill = fill, .shift = shift};
}

/// Whether the change says where something lies on the map.
bool placesSomething(const Difference& change) {
    const auto holdsCells = [](const schema::Key* key) {
        return key->contains([](const schema::Key& inner) { return inner.type == schema::Type::Cell; });
    };
    return change.how == Difference::How::Added ? holdsCells(change.owner)
                                                : std::ranges::any_of(change.keys, holdsCells);
}

/// Whether the resize removes or shortens an entry that has one of the changes.
bool cutsInto(const Level& level, const Resize& resize, const std::vector<Difference>& changes) {
    Level kept = level;
    resizeLevel(kept, resize);
    shiftPositions(kept, Cell() - *resize.shift);
    kept.grid = level.grid;
    std::set<std::pair<const schema::Key*, std::string>> cut;
    for (const Difference& loss : differencesBetween(level, kept)) {
        cut.emplace(loss.owner, loss.name);
    }
    return std::ranges::any_of(changes,
                               [&](const Difference& change) { return cut.contains({change.owner, change.name}); });
}

/// Only `side` has resized.
void followOne(const Level& side, Shift shift, Level& base, Level& other) {
    const std::vector<Difference> changes = differencesBetween(base, other);
    CellRect painted;
    for (const CellLayer& layer : cellLayers(other)) {
        painted = painted.united(changedCells(base, other, layer).bounds());
    }
    // With nothing to place, any shift gives the same result.
    if (!shift.isCertain && (!painted.empty() || std::ranges::any_of(changes, placesSomething))) {
        throw EditRefused("one side resized or moved the map, and its cells and entries do not show for certain "
                          "where the other side's edits belong");
    }
    const Resize resize = resizeTo(side, shift.by);
    const CellRect kept = overlapOf(side.grid.bounds(), base.grid.bounds(), Cell() - shift.by);
    if ((!painted.empty() && painted.intersected(kept) != painted) || cutsInto(base, resize, changes) ||
        cutsInto(other, resize, changes)) {
        throw EditRefused("one side cut off a part of the map that the other changed");
    }
    // New cells that are alike in these two are left to the side that added them.
    const std::vector<int> inOther =
        indicesIn(entryNames(other, Section::Terrains), entryNames(base, Section::Terrains));
    const auto shared = std::ranges::find_if(inOther, [](int index) { return index >= 0; });
    if (shared == inOther.end()) {
        throw EditRefused("one side resized the map and the other replaced every terrain");
    }
    resizeLevel(other, resizeTo(side, shift.by, *shared));
    resizeLevel(base, resizeTo(side, shift.by, static_cast<int>(shared - inOther.begin())));
}

/// The base's terrain that two sides, which resized alike, filled the new cells with.
int commonFill(const Level& base, const Level& ours, const Level& theirs, Cell shift) {
    const CellRect old = overlapOf(base.grid.bounds(), ours.grid.bounds(), shift);
    const CellSet added = CellSet(ours.grid.bounds()).without(CellSet(old));
    const CellSet agreed = added.without(changedCells(ours, theirs, {CellLayer::Kind::Terrain}));
    std::vector<std::size_t> counts(ours.terrains.size());
    agreed.forEach([&](Cell cell) { ++counts[ours.cells.at(cell)]; });
    const auto commonest = std::ranges::max_element(counts);
    const int fill = indexOfNamed(base.terrains, ours.terrains[commonest - counts.begin()].name);
    if (agreed != added && (fill < 0 || 2 * *commonest <= added.size())) {
        throw EditRefused("the two sides filled the new part of the map differently");
    }
    return std::max(0, fill);
}

} // namespace

void followResizes(Level& base, Level& ours, Level& theirs) {
    const Shift our = findShift(base, ours);
    const Shift their = findShift(base, theirs);
    const auto hasStayed = [&](const Level& side, Shift shift) {
        return side.grid.bounds() == base.grid.bounds() && shift.isCertain && shift.by == Cell();
    };
    if (hasStayed(ours, our) && hasStayed(theirs, their)) {
        return;
    }
    if (hasStayed(theirs, their)) {
        followOne(ours, our, base, theirs);
    } else if (hasStayed(ours, our)) {
        followOne(theirs, their, base, ours);
    } else if (ours.grid.bounds() == theirs.grid.bounds() && (!our.isCertain || !their.isCertain)) {
        throw EditRefused("both sides resized or moved the map, and it is not certain that they did so alike");
    } else if (ours.grid.bounds() != theirs.grid.bounds() || our.by != their.by) {
        throw EditRefused("the two sides resized the map differently");
    } else {
        resizeLevel(base, resizeTo(ours, our.by, commonFill(base, ours, theirs, our.by)));
    }
}

} // namespace navkiln
