#include "core/level/versions/shift.h"

#include "core/level/versions/cell_layers.h"
#include "core/level/versions/shift_votes.h"

#include <numeric>
#include <set>

namespace navkiln {
namespace {

using Count = std::int64_t;
using Histogram = std::array<Count, 256>;

/// An entry counts as a moved cell does, which is one edit where it was and one where it is.
constexpr Count entryWeight = 2;
/// More than one entry or cell that was moved by hand can account for.
constexpr Count leastLead = 3;
/// How many cells and entries must move together before a map of unchanged size is suspected of a shift.
constexpr Count leastMoved = 6;
/// Up to this many comparisons of cells, every shift is tried.
constexpr Count exhaustiveWork = Count{1} << 25U;

Count areaOf(CellRect rect) {
    return Count{rect.width()} * rect.height();
}

void tally(const std::uint8_t* first, int length, Histogram& histogram) {
    if (length > 0 && std::equal(first + 1, first + length, first)) {
        histogram[*first] += length;
    } else {
        std::for_each(first, first + length, [&](std::uint8_t value) { ++histogram[value]; });
    }
}

Histogram histogramOutside(const BytePlane& plane, CellRect inner) {
    Histogram histogram{};
    for (int y = 0; y < plane.height; ++y) {
        const CellRect skipped = y >= inner.top && y < inner.bottom ? inner : CellRect();
        tally(plane.at({0, y}), skipped.left, histogram);
        tally(plane.at({0, y}) + skipped.right, plane.width - skipped.right, histogram);
    }
    return histogram;
}

/// The cells that do not have the commonest value.
Count detailIn(const Histogram& histogram) {
    return std::reduce(histogram.begin(), histogram.end()) - std::ranges::max(histogram);
}

Count mismatches(const BytePlane& before, const BytePlane& after, Cell shift) {
    const CellRect overlap = overlapOf(before.bounds(), after.bounds(), shift);
    Count count = 0;
    for (int y = overlap.top; y < overlap.bottom; ++y) {
        const std::uint8_t* is = after.at({overlap.left, y});
        count += std::inner_product(is, is + overlap.width(), before.at(Cell{overlap.left, y} - shift), 0,
                                    std::plus<>(), std::not_equal_to<>());
    }
    return count;
}

BytePlane planeOf(const Level& level, const CellCodes::Reader& read) {
    BytePlane plane{level.grid.width, level.grid.height, std::vector<std::uint8_t>(level.grid.cellCount())};
    std::vector<CellCode> row(plane.width);
    auto next = plane.bytes.begin();
    for (int y = 0; y < plane.height; ++y) {
        read({0, y}, row);
        // Tiles that share a byte only weaken the evidence a little.
        next = std::transform(row.begin(), row.end(), next, [](CellCode code) {
            return static_cast<std::uint8_t>(code < 256 ? code : (code * 0x9E3779B97F4A7C15 >> 57U) + 1);
        });
    }
    return plane;
}

/// Gives an entry that is gone the name of a new one that is the same in `member`.
template <typename Entry>
void adoptNewNames(std::vector<Entry>& old, const std::vector<Entry>& entries, std::string Entry::* member) {
    for (const Entry& entry : entries) {
        const auto same = std::ranges::find(old, entry.*member, member);
        if (same != old.end() && !findNamed(old, entry.name) && !findNamed(entries, same->name)) {
            same->name = entry.name;
        }
    }
}

class ShiftFinder {
public:
    ShiftFinder(Level before, const Level& after)
        : old_(before.grid.bounds()), new_(after.grid.bounds()),
          growth_{new_.right - old_.right, new_.bottom - old_.bottom}, entries_(entryVotes(before, after)) {
        adoptNewNames(before.terrains, after.terrains, &Terrain::glyph);
        adoptNewNames(before.tilesets, after.tilesets, &Tileset::image);
        CellCodes codes;
        for (const CellLayer& layer : sharedLayers(before, after)) {
            Planes planes{planeOf(before, codes.reader(before, layer)), planeOf(after, codes.reader(after, layer))};
            const Histogram histogram = histogramOutside(planes.after, {});
            planes.background = static_cast<std::uint8_t>(std::ranges::max_element(histogram) - histogram.begin());
            // A layer that is blank in either version holds nothing to recognise.
            if (detailIn(histogram) > 0 &&
                (layer.kind == CellLayer::Kind::Terrain || detailIn(histogramOutside(planes.before, {})) > 0)) {
                layers_.push_back(std::move(planes));
            }
        }
        for (const auto& [shift, count] : entries_) {
            entryCount_ += count;
        }
    }

    Shift run() {
        const bool keptSize = growth_ == Cell();
        if (keptSize && hasPlainlyStayed()) {
            return {};
        }
        const std::vector<Fit> fits = rankedFits();
        const Fit& best = fits.front();
        if (keptSize && !suggestsMove(best.shift)) {
            return {};
        }
        // Moving all that there is on an empty map may as well have been an edit.
        const bool isCertain =
            isSupported(best.shift) && (!keptSize || cutsOffDetail(best.shift)) &&
            std::all_of(fits.begin() + 1, fits.end(), [&](const Fit& fit) { return beats(best, fit); });
        if (isCertain) {
            return {best.shift};
        }
        const auto keepsAll = [&](const Fit& fit) { return overlapArea(fit.shift) == overlapArea({}); };
        return {std::ranges::find_if(fits, keepsAll)->shift, false};
    }

private:
    struct Planes {
        BytePlane before;
        BytePlane after;
        std::uint8_t background = 0;
    };
    struct Fit {
        Cell shift;
        Count changed = 0; ///< Cells of the overlap that differ, and entries that moved otherwise.
        Count edits = 0;   ///< The same, and the new cells that one fill does not give.
    };
    /// What one shift leaves unchanged and another does not.
    struct Gain {
        Count cells = 0;
        Count detail = 0; ///< Those of the cells that are not background.
        Count entries = 0;

        /// Painting one terrain cannot raise this, but moving a shape does.
        Count movedCells() const { return std::min(detail, cells - detail); }
        Count total() const { return cells + entryWeight * entries; }
    };

    static Count votesFor(const ShiftVotes& votes, Cell shift) {
        const auto found = votes.find(shift);
        return found == votes.end() ? 0 : found->second;
    }

    Count overlapArea(Cell shift) const { return areaOf(overlapOf(old_, new_, shift)); }

    /// Spares most versions the search: a shift would change about as many cells as there are edges between values.
    bool hasPlainlyStayed() const {
        return 2 * votesFor(entries_, {}) >= entryCount_ && std::ranges::all_of(layers_, [](const Planes& layer) {
                   const Count changed = mismatches(layer.before, layer.after, {});
                   return changed < leastLead || 16 * changed <= std::min(mismatches(layer.after, layer.after, {1, 0}),
                                                                          mismatches(layer.after, layer.after, {0, 1}));
               });
    }

    bool suggestsMove(Cell shift) const {
        const Gain gain = gainOf(shift, {});
        return gain.movedCells() + gain.entries >= leastMoved && gain.total() > 2 * gainOf({}, shift).total();
    }

    bool cutsOffDetail(Cell shift) const {
        Count detail = 0;
        for (const Planes& layer : layers_) {
            detail += detailIn(histogramOutside(layer.before, overlapOf(new_, old_, Cell() - shift)));
        }
        return detail >= leastLead;
    }

    Fit fitOf(Cell shift) const {
        Fit fit{shift, entryWeight * (entryCount_ - votesFor(entries_, shift))};
        for (const Planes& layer : layers_) {
            fit.changed += mismatches(layer.before, layer.after, shift);
            fit.edits += detailIn(histogramOutside(layer.after, overlapOf(old_, new_, shift)));
        }
        fit.edits += fit.changed;
        return fit;
    }

    Gain gainOf(Cell shift, Cell over) const {
        Gain gain{.entries = votesFor(entries_, shift)};
        const CellRect both = overlapOf(old_, overlapOf(old_, new_, shift), over);
        for (const Planes& layer : layers_) {
            for (Cell start = both.topLeft(); start.y < both.bottom; ++start.y) {
                const std::uint8_t* is = layer.after.at(start);
                const std::uint8_t* shifted = layer.before.at(start - shift);
                const std::uint8_t* other = layer.before.at(start - over);
                for (int x = 0; x < both.width(); ++x) {
                    if (is[x] != other[x] && is[x] == shifted[x]) {
                        ++gain.cells;
                        gain.detail += is[x] != layer.background ? 1 : 0;
                    }
                }
            }
        }
        return gain;
    }

    bool beats(const Fit& best, const Fit& rival) const {
        const auto keepsCorner = (rival.shift.x == 0 || rival.shift.x == growth_.x) &&
                                 (rival.shift.y == 0 || rival.shift.y == growth_.y) && growth_ != Cell();
        const Count lead = rival.edits - best.edits;
        if (!keepsCorner && lead >= leastLead + 2 * best.changed) {
            return true;
        }
        const Gain gain = gainOf(rival.shift, best.shift);
        // Rows or columns put into the middle leave a part of the map with each corner, and no one shift is right.
        const bool isSplit = keepsCorner && gain.movedCells() >= leastLead && 4 * gain.total() >= 3 * best.changed;
        return !isSplit && lead >= leastLead + 2 * gain.total();
    }

    bool triesEveryShift() const {
        const Count shifts = Count{old_.right + new_.right} * (old_.bottom + new_.bottom);
        return shifts <= exhaustiveWork / (areaOf(new_) * std::max<Count>(1, std::ssize(layers_)));
    }

    /// Among only some shifts, the best of a repeating pattern would seem to have no rival; but it gets no votes.
    bool isSupported(Cell shift) const {
        return 4 * overlapArea(shift) >= overlapArea({}) && (triesEveryShift() || votesFor(votes_, shift) >= 2);
    }

    /// Those with the most votes, and the nine that keep a corner, the middle of a side or the centre in place.
    std::set<Cell> likelyShifts() {
        constexpr std::size_t mostVoted = 8;
        for (const int side : {8, 4}) {
            for (const Planes& layer : layers_) {
                if (std::ranges::none_of(votes_, [](const auto& vote) { return vote.second >= 16; })) {
                    addPatchVotes(layer.before, layer.after, side, votes_);
                }
            }
        }
        for (const auto& [shift, count] : entries_) {
            votes_[shift] += count;
        }
        std::vector<std::pair<Cell, Count>> ranked(votes_.begin(), votes_.end());
        std::ranges::stable_sort(ranked, std::greater<>(), &std::pair<Cell, Count>::second);
        std::set<Cell> shifts;
        for (const auto& [shift, count] : std::span(ranked).first(std::min(ranked.size(), mostVoted))) {
            shifts.insert(shift);
        }
        if (!ranked.empty()) {
            const Cell top = ranked.front().first;
            forEachCell(CellRect::spanning(top, top).grown(1), [&](Cell shift) { shifts.insert(shift); });
        }
        forEachCell(CellRect{0, 0, 3, 3},
                    [&](Cell at) { shifts.insert({growth_.x * at.x / 2, growth_.y * at.y / 2}); });
        return shifts;
    }

    /// The fewest edits first and, of equals, the shortest shift.
    std::vector<Fit> rankedFits() {
        std::vector<Fit> fits;
        const auto tryShift = [&](Cell shift) { fits.push_back(fitOf(shift)); };
        if (triesEveryShift()) {
            forEachCell(CellRect{1 - old_.right, 1 - old_.bottom, new_.right, new_.bottom}, tryShift);
        } else {
            std::ranges::for_each(likelyShifts(), tryShift);
        }
        std::ranges::stable_sort(fits, {}, [](const Fit& fit) {
            return std::pair(fit.edits, std::abs(fit.shift.x) + std::abs(fit.shift.y));
        });
        return fits;
    }

    CellRect old_;
    CellRect new_;
    Cell growth_;
    ShiftVotes entries_;
    Count entryCount_ = 0;
    ShiftVotes votes_; ///< Of patches and entries, unless every shift is tried.
    std::vector<Planes> layers_;
};

} // namespace

Shift findShift(const Level& before, const Level& after) {
    return ShiftFinder(before, after).run();
}

} // namespace navkiln
