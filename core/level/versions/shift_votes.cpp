#include "core/level/versions/shift_votes.h"

#include "core/level/entries.h"
#include "core/level/schema/walk.h"

#include <unordered_map>

namespace navkiln {
namespace {

/// Calls `visit(bottom right cell, hash)` for every patch. The hash rolls, so the cost does not depend on the side.
template <typename Visit>
void forEachPatch(const BytePlane& plane, Cell size, Visit visit) {
    constexpr std::uint64_t factor = 0x9E3779B97F4A7C15;
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - 8 * size.x);
    std::uint64_t oldest = 1;
    for (int y = 0; y < size.y; ++y) {
        oldest *= factor;
    }
    std::vector<std::uint64_t> hashes(plane.width);
    std::vector<std::vector<std::uint64_t>> recentRows(size.y, hashes);
    for (int y = 0; y < plane.height; ++y) {
        const std::uint8_t* row = plane.at({0, y});
        std::vector<std::uint64_t>& leaving = recentRows[y % size.y];
        std::uint64_t word = 0;
        for (int x = 0; x < plane.width; ++x) {
            word = (word << 8U | row[x]) & mask;
            std::uint64_t mixed = (word ^ word >> 29U) * 0xBF58476D1CE4E5B9;
            mixed ^= mixed >> 32U;
            hashes[x] = (hashes[x] + mixed - leaving[x] * oldest) * factor;
            leaving[x] = mixed;
            if (x + 1 >= size.x && y + 1 >= size.y) {
                visit(Cell{x, y}, hashes[x]);
            }
        }
    }
}

/// The hashes of patches from all over the plane that seem to be rare.
std::vector<std::uint64_t> rarePatches(const BytePlane& plane, Cell size) {
    constexpr std::size_t mostPatches = 4096;
    const int mask = plane.bytes.size() > std::size_t{1} << 22U ? 7 : 1;
    std::vector<std::uint64_t> hashes;
    forEachPatch(plane, size, [&](Cell cell, std::uint64_t hash) {
        if ((((cell.x + 1 - size.x) | (cell.y + 1 - size.y)) & mask) == 0) {
            hashes.push_back(hash);
        }
    });
    std::ranges::sort(hashes);
    std::vector<std::uint64_t> rare;
    for (auto first = hashes.begin(); first != hashes.end() && rare.size() < mostPatches;) {
        const auto end = std::upper_bound(first, hashes.end(), *first);
        if (end - first == 1) {
            rare.push_back(*first);
        }
        first = end;
    }
    return rare;
}

/// Where each of the patches that occur exactly once is.
std::unordered_map<std::uint64_t, Cell> lonePatches(const BytePlane& plane, Cell size,
                                                    const std::vector<std::uint64_t>& wanted) {
    constexpr std::uint64_t filterMask = (1U << 18U) - 1;
    std::vector<std::uint8_t> mayBeWanted(filterMask + 1);
    std::unordered_map<std::uint64_t, int> counts;
    for (const std::uint64_t hash : wanted) {
        mayBeWanted[hash >> 20U & filterMask] = 1;
        counts[hash] = 0;
    }
    std::unordered_map<std::uint64_t, Cell> cells;
    forEachPatch(plane, size, [&](Cell cell, std::uint64_t hash) {
        if (mayBeWanted[hash >> 20U & filterMask] != 0) {
            if (const auto count = counts.find(hash); count != counts.end() && count->second++ == 0) {
                cells[hash] = cell;
            }
        }
    });
    std::erase_if(cells, [&](const auto& patch) { return counts[patch.first] > 1; });
    return cells;
}

std::vector<Cell> positionsOf(const Level& level, Section section, int index,
                              const std::vector<const schema::Key*>& keys) {
    std::vector<Cell> cells;
    for (const schema::Key* key : keys) {
        schema::KeyValue value = entryValue(level, section, index, *key);
        for (const schema::KeyValue& item : isPosition(*key) ? itemsOf(value) : std::span<schema::KeyValue>()) {
            cells.push_back(item.as<Cell>());
        }
    }
    return cells;
}

} // namespace

ShiftVotes entryVotes(const Level& before, const Level& after) {
    ShiftVotes votes;
    for (const Section section : allSections) {
        const std::vector<const schema::Key*> keys = schema::keysWhere(section, schema::isPosition);
        const std::vector<int> oldIndices = indicesIn(entryNames(before, section), entryNames(after, section));
        for (int index = 0; index < std::ssize(oldIndices); ++index) {
            if (oldIndices[index] < 0) {
                continue;
            }
            const std::vector<Cell> was = positionsOf(before, section, oldIndices[index], keys);
            const std::vector<Cell> is = positionsOf(after, section, index, keys);
            if (!was.empty() &&
                std::ranges::equal(was, is, [&](Cell old, Cell cell) { return cell - old == is[0] - was[0]; })) {
                ++votes[is[0] - was[0]];
            }
        }
    }
    return votes;
}

void addPatchVotes(const BytePlane& before, const BytePlane& after, int side, ShiftVotes& votes) {
    const Cell size{std::min({side, before.width, after.width}), std::min({side, before.height, after.height})};
    const std::vector<std::uint64_t> rare =
        rarePatches(before.bytes.size() <= after.bytes.size() ? before : after, size);
    if (rare.empty()) {
        return;
    }
    const auto was = lonePatches(before, size, rare);
    for (const auto& [hash, cell] : lonePatches(after, size, rare)) {
        if (const auto old = was.find(hash); old != was.end()) {
            ++votes[cell - old->second];
        }
    }
}

} // namespace navkiln
