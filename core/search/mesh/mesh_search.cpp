#include "core/search/mesh/mesh_search.h"

#include "core/search/smoothing/sight_line.h"

namespace navkiln {
namespace {

constexpr int widestPostSpacing = 6;
/// A search that needs more than this is long enough for small errors to average out.
constexpr std::size_t mostFineExpansions = 1500;

Point centre(Cell cell) {
    return centreOf(Topology::Square8, cell);
}

Cell cellUnder(Point point) {
    return cellAt(Topology::Square8, point);
}

Point keptWithin(CellRect box, double inset, Point point) {
    return {std::clamp(point.x, box.left + inset, box.right - inset),
            std::clamp(point.y, box.top + inset, box.bottom - inset)};
}

/// Where on a portal the way from one point to another is shortest.
Point crossingOf(const NavMesh::Portal& portal, Point from, Point to) {
    const auto alongFirst = [&](Point point) { return portal.isUpright() ? Point{point.y, point.x} : point; };
    const Point origin = alongFirst({1.0 * portal.from.x, 1.0 * portal.from.y});
    const Point a = alongFirst(from) - origin;
    const Point b = alongFirst(to) - origin;
    const double along = a.x + (b.x - a.x) * std::abs(a.y) / (std::abs(a.y) + std::abs(b.y) + 1e-9);
    return alongFirst(origin + Point{std::clamp(along, 0.5, portal.length() - 0.5), 0});
}

} // namespace

std::vector<MeshSearch::Post> MeshSearch::plantPosts(const NavMesh& mesh, std::vector<NodeId>& firstPosts) {
    std::vector<Post> posts;
    for (std::uint32_t number = 0; const NavMesh::Portal& portal : mesh.portals()) {
        // A thin polygon needs them close, or a slanting way across it would look longer than it is.
        int spacing = widestPostSpacing;
        for (const Polygon side : portal.sides) {
            spacing = std::min(spacing, portal.isUpright() ? mesh.boxes()[side].width() : mesh.boxes()[side].height());
        }
        const int span = portal.length() - 1;
        const int gaps = (span + spacing - 1) / spacing;
        firstPosts.push_back(static_cast<NodeId>(posts.size()));
        for (int post = 0; post <= gaps; ++post) {
            const int cells = post * span / std::max(gaps, 1);
            const float along = 0.5F + static_cast<float>(cells);
            posts.push_back({static_cast<float>(portal.from.x) + (portal.isUpright() ? 0 : along),
                             static_cast<float>(portal.from.y) + (portal.isUpright() ? along : 0), number});
        }
        ++number;
    }
    firstPosts.push_back(static_cast<NodeId>(posts.size()));
    for (std::uint32_t portal = 0; portal < mesh.portals().size(); ++portal) {
        posts.push_back({.portal = portal});
    }
    return posts;
}

MeshSearch::MeshSearch(const NavMesh& mesh)
    : mesh_(mesh), posts_(plantPosts(mesh, firstPosts_)), firstHop_(static_cast<NodeId>(posts_.size())),
      startNode_(firstHop_ + static_cast<NodeId>(mesh.hops().size())), goalNode_(startNode_ + 1), nodes_(goalNode_ + 1),
      crossed_(goalNode_ + 1) {
    for (Polygon polygon = 0; polygon < mesh.boxes().size(); ++polygon) {
        scale_ = std::min(scale_, mesh.costOf(polygon));
    }
    for (const NavMesh::Hop& hop : mesh.hops()) {
        scale_ = std::min(scale_, hop.move.cost / lengthOf(centre(hop.move.to) - centre(hop.move.from)));
    }
}

Point MeshSearch::pointOf(NodeId node) const {
    if (node < firstHop_) {
        return {posts_[node].x, posts_[node].y};
    }
    return node < startNode_ ? centre(mesh_.hops()[node - firstHop_].move.to) : node == startNode_ ? start_ : goal_;
}

MeshSearch::Polygon MeshSearch::polygonAfter(NodeId node) const {
    if (node < firstHop_) {
        return mesh_.portals()[posts_[node].portal].beyond(crossed_[node]);
    }
    return node < startNode_ ? mesh_.hops()[node - firstHop_].to : crossed_[node];
}

void MeshSearch::expand(NodeId from, Grain grain, SearchTrace* trace) {
    const Point here = pointOf(from);
    const Polygon polygon = polygonAfter(from);
    const double rate = mesh_.costOf(polygon);
    const auto costTo = [&](Point point) { return nodes_.costOf(from) + rate * lengthOf(point - here); };
    const auto open = [&](NodeId next, double g) {
        nodes_.open({g + scale_ * lengthOf(goal_ - pointOf(next)), next}, from, g);
        crossed_[next] = polygon;
        if (trace != nullptr) {
            trace->open(cellUnder(pointOf(next)), cellUnder(here), g);
        }
    };
    const auto offer = [&](NodeId next, double g) {
        if (nodes_.improves(next, g)) {
            open(next, g);
        }
    };
    if (polygon == crossed_[goalNode_]) {
        offer(goalNode_, costTo(goal_));
    }
    for (const std::uint32_t portal : mesh_.portalsOf(polygon)) {
        if (!mesh_.portals()[portal].leadsOutOf(polygon)) {
            continue;
        }
        if (grain == Grain::Fine) {
            for (NodeId post = firstPosts_[portal]; post < firstPosts_[portal + 1]; ++post) {
                offer(post, costTo(pointOf(post)));
            }
        } else if (const NodeId post = firstPosts_.back() + static_cast<NodeId>(portal); !nodes_.isClosed(post)) {
            const Point spot = crossingOf(mesh_.portals()[portal], here, goal_);
            // Two offers are for different spots, so what is left from each counts too.
            if (const double g = costTo(spot);
                nodes_.improves(post, g + rate * (lengthOf(goal_ - spot) - lengthOf(goal_ - pointOf(post))))) {
                posts_[post] = {static_cast<float>(spot.x), static_cast<float>(spot.y), portal};
                open(post, g);
            }
        }
    }
    for (const NavMesh::Hop& hop : mesh_.hopsFrom(polygon)) {
        offer(firstHop_ + static_cast<NodeId>(&hop - mesh_.hops().data()),
              costTo(centre(hop.move.from)) + hop.move.cost);
    }
}

bool MeshSearch::search(Grain grain, Path& path, StopToken stop, SearchTrace* trace) {
    nodes_.begin({0, startNode_});
    if (trace != nullptr) {
        *trace = {.heuristic = Heuristic::Euclidean, .scale = scale_, .limit = trace->limit};
        trace->open(cellUnder(start_), cellUnder(start_), 0);
    }
    const auto isTooLong = [&] { return grain == Grain::Fine && path.expanded > mostFineExpansions; };
    const auto last = nodes_.run(stop, [&](NodeId node, double /*g*/) {
        if (++path.expanded; isTooLong()) {
            return true;
        }
        if (trace != nullptr) {
            trace->close(cellUnder(pointOf(node)));
        }
        if (node != goalNode_) {
            expand(node, grain, trace);
        }
        return node == goalNode_;
    });
    return isTooLong() ? search(Grain::Coarse, path, stop, trace) : last.has_value();
}

void MeshSearch::addGates(std::size_t index, double clearance) {
    const NodeId node = way_[index];
    const NavMesh::Portal& portal = mesh_.portals()[posts_[node].portal];
    const Polygon before = crossed_[node];
    const Polygon after = portal.beyond(before);
    const Point along = portal.isUpright() ? Point{0, 1} : Point{1, 0};
    const Point onwards = Point{along.y, along.x} * (before == portal.sides[0] ? 1 : -1);
    Gate gate{Point{1.0 * portal.from.x, 1.0 * portal.from.y} + along * clearance,
              Point{1.0 * portal.to.x, 1.0 * portal.to.y} - along * clearance};
    if (dot(rightOf(onwards), along) < 0) {
        std::swap(gate.left, gate.right);
    }
    const auto isSamePortal = [&](NodeId other) {
        return other < firstHop_ && posts_[other].portal == posts_[node].portal;
    };
    const bool turnsBack = isSamePortal(way_[index - 1]) || isSamePortal(way_[index + 1]);
    // A gate on each side keeps the clearance round a corner. Where the cost changes, shorter is not cheaper, so the
    // path keeps to its post on the cheaper side.
    for (const auto& [side, other, way] : {std::tuple(before, after, -1), std::tuple(after, before, 1)}) {
        const Point shift = onwards * (way * clearance);
        const Point post = pointOf(node) + shift;
        gates_.push_back(turnsBack || mesh_.costOf(side) < mesh_.costOf(other)
                             ? Gate{post, post}
                             : Gate{gate.left + shift, gate.right + shift});
    }
}

void MeshSearch::walkTo(Point end, double clearance, Path& path) {
    const std::size_t first = path.points.size() - 1;
    // The funnel needs ends that keep the clearance.
    const auto inset = [&](Point point) {
        return keptWithin(mesh_.boxes()[*mesh_.polygonAt(cellUnder(point))], clearance * 1.01, point);
    };
    gates_.insert(gates_.begin(), {inset(path.points.back()), inset(path.points.back())});
    gates_.insert(gates_.end(), {Gate{inset(end), inset(end)}, Gate{end, end}});
    pullTaut(gates_, path.points);
    gates_.clear();
    dropNeedlessBends(mesh_.grid(), clearance, first, path.points);
    for (std::size_t index = first + 1; index < path.points.size(); ++index) {
        path.cost += lineCost(mesh_.grid(), path.points[index - 1], path.points[index]);
        appendCellsCrossed(Topology::Square8, path.points[index - 1], path.points[index], path.cells);
        path.pointCells.push_back(static_cast<std::uint32_t>(path.cells.size() - 1));
    }
}

void MeshSearch::findPath(Point start, Point goal, double clearance, Path& path, StopToken stop, SearchTrace* trace) {
    path.clear();
    const std::optional<Polygon> first = mesh_.polygonAt(cellUnder(start));
    const std::optional<Polygon> last = mesh_.polygonAt(cellUnder(goal));
    if (!first || !last) {
        return;
    }
    // A point on a cell's border would touch the wall beyond it.
    const auto offBorder = [](Point point) {
        return keptWithin(CellRect::spanning(cellUnder(point), cellUnder(point)), 1e-6, point);
    };
    start_ = offBorder(start);
    goal_ = offBorder(goal);
    crossed_[startNode_] = *first;
    crossed_[goalNode_] = *last;
    path.found = search(Grain::Fine, path, stop, trace);
    if (!path.found) {
        return;
    }

    const auto markPoint = [&](Point point) {
        path.pointCells.push_back(static_cast<std::uint32_t>(path.cells.size() - 1));
        path.points.push_back(point);
    };
    nodes_.traceTo(goalNode_, way_);
    gates_.clear();
    path.cells.push_back(cellUnder(start_));
    markPoint(start_);
    for (std::size_t index = 1; index + 1 < way_.size(); ++index) {
        if (way_[index] < firstHop_) {
            addGates(index, clearance);
        } else {
            const Move& move = mesh_.hops()[way_[index] - firstHop_].move;
            walkTo(centre(move.from), clearance, path);
            path.append(move);
            markPoint(centre(move.to));
        }
    }
    walkTo(goal_, clearance, path);
}

} // namespace navkiln
