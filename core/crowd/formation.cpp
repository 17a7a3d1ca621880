#include "core/crowd/formation.h"

#include "core/crowd/walls.h"
#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

constexpr int crumbsInRank = 6;
constexpr int filesAside = 2;

/// Heads for the place if it is in sight. Otherwise the unit keeps to the field, or waits if it is ahead.
void keepPlace(const CostGrid& grid, const FlowField& field, Unit& unit, Point place, Point squadVelocity) {
    constexpr double sightRange = 8;
    constexpr double eagerness = 2.5;
    const Point way = place - unit.position;
    if (lengthOf(way) < sightRange && lineCost(grid, unit.position, place) != blockedCost) {
        unit.wanted = limited(squadVelocity + way * eagerness, unit.topSpeed(grid));
    } else if (field.costAt(unit.cell) < field.costAt(cellAt(grid.shape().topology, place))) {
        unit.wanted = {};
    }
}

} // namespace

void Formation::extendTrail(Point leader) {
    const double crumb = spacing_ / crumbsInRank;
    if (trail_.empty() || lengthOf(leader - trail_.front()) > crumb + 1) { // It has leapt, as through a link.
        trail_ = {leader};
    }
    while (lengthOf(leader - trail_.front()) >= crumb) {
        trail_.push_front(trail_.front() + normalised(leader - trail_.front()) * crumb);
    }
}

std::vector<Point> Formation::rankAt(const CostGrid& grid, std::size_t crumb) const {
    const Point middle = trail_[crumb];
    const Point ahead = trail_[crumb - crumbsInRank];
    const Point right = rightOf(normalised(ahead - trail_[std::min(crumb + crumbsInRank, trail_.size() - 1)]));
    // A rank closes up before it gets to a gap, so it also measures the place of the rank in front.
    const auto files = [&](Point heading) {
        const double limit = filesAside * spacing_ + wallClearance;
        const double room =
            std::min(freeDistance(grid, middle, heading, limit), freeDistance(grid, ahead, heading, limit));
        return static_cast<int>((room - wallClearance) / spacing_ + 1e-6);
    };
    std::vector<Point> places;
    for (int file = -files(right * -1), last = files(right); file <= last; ++file) {
        places.push_back(middle + right * (file * spacing_));
    }
    return places;
}

void Formation::march(const CostGrid& grid, const FlowField& field, Unit& leader, std::span<Unit*> followers) {
    extendTrail(leader.position);
    trail_.resize(std::min(trail_.size(), (followers.size() + 2) * crumbsInRank));
    // Slower than its squad can go, so that they can catch up.
    constexpr double marchingShare = 0.55;
    leader.wanted = leader.wanted * marchingShare;

    for (std::size_t crumb = crumbsInRank; crumb < trail_.size() && !followers.empty(); crumb += crumbsInRank) {
        const std::vector<Point> places = rankAt(grid, crumb);
        const std::span rank = followers.first(std::min(places.size(), followers.size()));
        followers = followers.subspan(rank.size());
        const Point heading = normalised(trail_[crumb - crumbsInRank] - trail_[crumb]);
        std::ranges::sort(rank, {},
                          [&](Unit* member) { return std::pair(dot(member->position, rightOf(heading)), member); });
        const std::size_t first = (places.size() - rank.size()) / 2;
        for (std::size_t file = 0; file < rank.size(); ++file) {
            keepPlace(grid, field, *rank[file], places[first + file], heading * lengthOf(leader.velocity));
        }
    }
    // The trail is too short yet for the rest.
    for (Unit* follower : followers) {
        const bool isAhead = field.costAt(follower->cell) <= field.costAt(leader.cell) && !leader.transit;
        follower->wanted = follower->wanted * (isAhead ? 0 : marchingShare);
    }
}

} // namespace navkiln
