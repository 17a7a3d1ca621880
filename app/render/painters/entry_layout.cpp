#include "app/render/painters/entry_layout.h"

#include "app/render/colors.h"
#include "core/level/cell_set.h"
#include "core/level/entries.h"
#include "core/level/objects.h"
#include "core/level/schema/walk.h"

#include <cmath>

namespace navkiln {
namespace {

constexpr std::size_t neverThinned = 64; ///< So few markers, or links, cannot hide a map.
constexpr std::size_t mostAreas = 200;
constexpr double smallestNamedCell = 9;
constexpr double smallestUnthinnedCell = 14; ///< From here a badge fits its cell.
constexpr double widestBadgeGap = 44;
constexpr double shortestLink = 12;
constexpr double linkEndsLength = 60; ///< A link's ends count as this much line.
constexpr double pixelsPerLinkPixel = 170;
constexpr double pixelsPerLabel = 20000;

QRectF padded(QRectF box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

QRectF squareAround(QPointF centre, double reach) {
    return {centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach};
}

/// Boxes in and around an area, in buckets, so that a test for overlap reads only those nearby.
class BoxIndex {
public:
    explicit BoxIndex(QRectF area)
        : origin_(area.topLeft()), columns_(static_cast<int>(area.width() / bucketSide) + 1),
          rows_(static_cast<int>(area.height() / bucketSide) + 1),
          newest_(static_cast<std::size_t>(columns_) * rows_, -1) {}

    void add(QRectF box) {
        anyBucket(box, [&](int bucket) {
            nodes_.push_back({box, std::exchange(newest_[bucket], static_cast<int>(nodes_.size()))});
            return false;
        });
    }

    bool overlaps(QRectF box) const {
        return anyBucket(box, [&](int bucket) {
            for (int node = newest_[bucket]; node >= 0; node = nodes_[node].older) {
                const QRectF& other = nodes_[node].box;
                if (other.left() < box.right() && box.left() < other.right() && other.top() < box.bottom() &&
                    box.top() < other.bottom()) {
                    return true;
                }
            }
            return false;
        });
    }

private:
    static constexpr double bucketSide = 48;

    struct Node {
        QRectF box;
        int older;
    };

    template <typename Test>
    bool anyBucket(QRectF box, const Test& test) const {
        const auto bucketAt = [](double pixels, int count) {
            return static_cast<int>(std::clamp(pixels / bucketSide, 0.0, count - 1.0));
        };
        box.translate(-origin_);
        for (int y = bucketAt(box.top(), rows_); y <= bucketAt(box.bottom(), rows_); ++y) {
            for (int x = bucketAt(box.left(), columns_); x <= bucketAt(box.right(), columns_); ++x) {
                if (test(y * columns_ + x)) {
                    return true;
                }
            }
        }
        return false;
    }

    QPointF origin_;
    int columns_;
    int rows_;
    std::vector<int> newest_;
    std::vector<Node> nodes_;
};

class EntryPlacer {
public:
    EntryPlacer(const Viewport& view, QRectF area, const Level& level, const std::optional<EntryRef>& selected)
        : view_(view), area_(area), level_(level), selected_(selected),
          selectedIndex_(selected ? indexOfEntry(level, *selected) : -1),
          selectedCells_(selectedIndex_ >= 0 && selected->section != Section::Markers ? entryCells(level, *selected)
                                                                                      : std::vector<Cell>()),
          radius_(markerRadius(view)), reach_(padded(area, radius_)), taken_(area) {}

    EntryLayout place(const LabelSize& labelSize) && {
        placeAreas();
        placeMarkers();
        placeHalos();
        layout_.doors = inView(level_.doors);
        layout_.portals = inView(level_.portals);
        placeLinks();
        placeLabels(labelSize);
        return std::move(layout_);
    }

private:
    bool isSelected(Section section, int index) const {
        return index == selectedIndex_ && selected_->section == section;
    }

    /// The least distance between badges, of which there are so many.
    double gapAmong(std::size_t count) const {
        return count <= neverThinned || view_.zoom >= smallestUnthinnedCell
                   ? 0
                   : std::min(widestBadgeGap, 90 / std::sqrt(view_.zoom));
    }

    /// The markers in `around`: the selected one, those that the selection names, spawns and goals, keys, and points.
    std::array<std::vector<std::pair<int, QPointF>>, 5> rankedMarkers(QRectF around) const {
        const bool namesMarkers = !selectedCells_.empty();
        const CellSet named = namesMarkers ? CellSet(selectedCells_) : CellSet();
        std::array<std::vector<std::pair<int, QPointF>>, 5> ranks;
        // From the last, which lies on top.
        for (int index = static_cast<int>(level_.markers.size()) - 1; index >= 0; --index) {
            const Marker& marker = level_.markers[index];
            if (const QPointF centre = markerCentre(view_, marker);
                around.contains(centre) && isShown(level_, marker)) {
                const int byKind = marker.kind == MarkerKind::Point ? 4 : marker.kind == MarkerKind::Key ? 3 : 2;
                const int rank = isSelected(Section::Markers, index) ? 0 : named.contains(marker.at) ? 1 : byKind;
                ranks.at(rank).emplace_back(index, centre);
            }
        }
        return ranks;
    }

    void placeAreas() {
        const CellRect seen = view_.cellsIn(area_);
        for (int index = static_cast<int>(level_.markers.size()) - 1; index >= 0; --index) {
            const Marker& marker = level_.markers[index];
            if (!marker.isArea() || marker.box().intersected(seen).empty() || !isShown(level_, marker)) {
                continue;
            }
            // One that its badge would cover adds nothing.
            const bool shows = std::max(marker.size.x, marker.size.y) * view_.zoom > radius_;
            if (isSelected(Section::Markers, index) || (shows && layout_.areas.size() < mostAreas)) {
                layout_.areas.push_back(index);
            } else if (shows) {
                ++layout_.hiddenAreas;
            }
        }
    }

    void placeMarkers() {
        const double gap = gapAmong(level_.markers.size());
        // Markers just out of view compete too, or a pan would reshuffle those in view.
        const QRectF around = padded(reach_, 4 * gap);
        BoxIndex crowded(around);
        for (const auto& rank : rankedMarkers(around)) {
            for (const auto& [index, centre] : rank) {
                const bool hasRoom = gap == 0 || !crowded.overlaps(QRectF(centre, centre));
                if (hasRoom && gap > 0) {
                    crowded.add(squareAround(centre, gap));
                }
                if (!reach_.contains(centre)) {
                    continue;
                }
                if (hasRoom) {
                    layout_.markers.push_back(index);
                    taken_.add(squareAround(centre, radius_));
                } else {
                    ++layout_.hiddenMarkers;
                }
            }
        }
    }

    void placeHalos() {
        if (selectedIndex_ >= 0 && selected_->section == Section::Markers) {
            layout_.halos = {markerCentre(view_, level_.markers[selectedIndex_])};
            return;
        }
        const double gap = gapAmong(selectedCells_.size());
        BoxIndex crowded(reach_);
        const auto offer = [&](QPointF centre) {
            if (reach_.contains(centre) && !crowded.overlaps(QRectF(centre, centre))) {
                layout_.halos.push_back(centre);
                crowded.add(squareAround(centre, gap));
            }
        };
        const bool namesMarkers =
            !selectedCells_.empty() && schema::keysWhere(selected_->section, schema::isPosition).empty();
        if (gap > 0 && namesMarkers) {
            const CellSet named(selectedCells_);
            for (const int index : layout_.markers) {
                if (named.contains(level_.markers[index].at)) {
                    offer(markerCentre(view_, level_.markers[index]));
                }
            }
            return;
        }

        for (const Cell cell : selectedCells_) {
            const auto marker =
                namesMarkers ? std::ranges::find(level_.markers, cell, &Marker::at) : level_.markers.end();
            offer(marker == level_.markers.end() ? view_.centre(cell) : markerCentre(view_, *marker));
        }
    }

    template <typename Entry>
    std::vector<int> inView(const std::vector<Entry>& entries) const {
        const CellRect seen = view_.cellsIn(reach_).grown(1);
        std::vector<int> indices;
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (std::ranges::any_of(entries[index].cells, [&](Cell cell) { return seen.contains(cell); })) {
                indices.push_back(index);
            }
        }
        return indices;
    }

    QLineF lineOf(const Link& link) const { return {view_.centre(link.from), view_.centre(link.to)}; }

    struct SeenLink {
        std::uint64_t order;
        int index;
        double length;
    };

    /// The selected link, then those that end in view, then those that only cross it. Within each, an order that is
    /// scattered over the map and does not depend on the view.
    std::uint64_t linkOrder(int index, QLineF line) const {
        const std::uint64_t rank = isSelected(Section::Links, index)                          ? 0
                                   : reach_.contains(line.p1()) || reach_.contains(line.p2()) ? 1
                                                                                              : 2;
        return rank << 32U | (static_cast<std::uint64_t>(index) * 2654435761U & 0xFFFFFFFFU);
    }

    void placeLinks() {
        const bool thins = level_.links.size() > neverThinned;
        std::vector<SeenLink> seen;
        std::size_t inView = 0;
        for (int index = 0; index < std::ssize(level_.links); ++index) {
            const QLineF line = lineOf(level_.links[index]);
            if (const auto part = partWithin(line, reach_)) {
                ++inView;
                const double length = std::sqrt(line.dx() * line.dx() + line.dy() * line.dy());
                if (!thins || length >= shortestLink || view_.zoom >= shortestLink ||
                    isSelected(Section::Links, index)) {
                    seen.push_back({linkOrder(index, line), index, length * (part->second - part->first)});
                }
            }
        }
        const QRectF map = view_.boxOf(level_.grid.bounds()) & area_;
        double room = map.width() * map.height() / pixelsPerLinkPixel;
        const auto most =
            thins ? std::min(seen.size(), static_cast<std::size_t>(room / linkEndsLength) + 1) : seen.size();
        std::ranges::partial_sort(seen, seen.begin() + static_cast<std::ptrdiff_t>(most), {}, &SeenLink::order);
        for (std::size_t next = 0; next < most && (!thins || room >= 0); ++next) {
            layout_.links.push_back(seen[next].index);
            room -= seen[next].length + linkEndsLength;
        }
        layout_.hiddenLinks = inView - layout_.links.size();
    }

    struct WantedLabel {
        const std::string* name;
        QPointF anchor;
        double clearance;
        QRgb color;
    };

    std::vector<WantedLabel> wantedLabels() const {
        std::vector<WantedLabel> wanted;
        const auto want = [&](Section section, int index, const WantedLabel& label) {
            const bool isFirst = isSelected(section, index);
            if (area_.contains(label.anchor) && (isFirst || view_.zoom >= smallestNamedCell)) {
                wanted.insert(isFirst ? wanted.begin() : wanted.end(), label);
            }
        };
        for (const int index : layout_.markers) {
            const Marker& marker = level_.markers[index];
            // Its class says what it is, and a village has too many to name.
            if (marker.className.empty() || marker.kind != MarkerKind::Point || isSelected(Section::Markers, index)) {
                want(Section::Markers, index, {&marker.name, markerCentre(view_, marker), radius_ + 2, ink::white});
            }
        }
        for (const int index : layout_.doors) {
            const Door& door = level_.doors[index];
            want(Section::Doors, index, {&door.name, view_.centre(door.cells.back()), radius_ + 2, 0xFFFFCF70});
        }
        for (const int index : layout_.portals) {
            const Portal& portal = level_.portals[index];
            want(Section::Portals, index, {&portal.name, view_.centre(portal.cells.back()), radius_ + 2, 0xFFD2BCFF});
        }
        for (const int index : layout_.links) {
            const Link& link = level_.links[index];
            want(Section::Links, index, {&link.name, lineOf(link).center(), 6, 0xFFF2B8DA});
        }
        return wanted;
    }

    /// Below its anchor if there is room; otherwise above, to the right or to the left.
    std::optional<QRectF> freeBox(const WantedLabel& label, QSizeF size) const {
        const double down = label.clearance + size.height() / 2;
        const double across = label.clearance + size.width() / 2;
        for (const QPointF shift : {QPointF(0, down), QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0)}) {
            QPointF corner = label.anchor + shift - QPointF(size.width(), size.height()) / 2;
            corner.setX(std::max(area_.left(), std::min(corner.x(), area_.right() - size.width())));
            const QRectF box(corner.toPoint(), size);
            if (box.top() >= area_.top() && box.bottom() <= area_.bottom() && !taken_.overlaps(box)) {
                return box;
            }
        }
        return std::nullopt;
    }

    void placeLabels(const LabelSize& labelSize) {
        const std::vector<WantedLabel> wanted = wantedLabels();
        const std::size_t most =
            std::max(neverThinned, static_cast<std::size_t>(area_.width() * area_.height() / pixelsPerLabel));
        // Measuring a name is expensive, so a dense crowd is given up on.
        const std::size_t tries = std::min(wanted.size(), 3 * most);
        for (std::size_t next = 0; next < tries && layout_.labels.size() < most; ++next) {
            const WantedLabel& label = wanted[next];
            if (const std::optional<QRectF> box = freeBox(label, labelSize(*label.name))) {
                taken_.add(*box);
                layout_.labels.push_back({*label.name, *box, label.color});
            }
        }
        if (level_.markers.size() + level_.doors.size() + level_.links.size() > neverThinned) {
            layout_.hiddenNames = wanted.size() - layout_.labels.size();
        }
    }

    const Viewport& view_;
    QRectF area_;
    const Level& level_;
    const std::optional<EntryRef>& selected_;
    int selectedIndex_;
    std::vector<Cell> selectedCells_;
    double radius_;
    QRectF reach_;   ///< A badge whose centre is in here shows in the area.
    BoxIndex taken_; ///< What a label may not cover.
    EntryLayout layout_;
};

} // namespace

double markerRadius(const Viewport& view) {
    return std::clamp(view.zoom * 0.45, 7.0, 20.0);
}

QPointF markerCentre(const Viewport& view, const Marker& marker) {
    const CellRect cells = marker.box();
    return (view.centre(cells.topLeft()) + view.centre({cells.right - 1, cells.bottom - 1})) / 2;
}

std::optional<std::pair<double, double>> partWithin(QLineF line, QRectF area) {
    return partWithin({line.x1(), line.y1()}, {line.x2(), line.y2()}, {area.left(), area.top()},
                      {area.right(), area.bottom()});
}

EntryLayout layOutEntries(const Viewport& view, QRectF area, const Level& level,
                          const std::optional<EntryRef>& selected, const LabelSize& labelSize) {
    return EntryPlacer(view, area, level, selected).place(labelSize);
}

} // namespace navkiln
