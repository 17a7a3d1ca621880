#include "core/search/mesh/mesh_search.h"

#include "core/search/smoothing/sight_line.h"

#include <tuple>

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

NodeId MeshSearch::addNode(Point point, std::uint32_t portal) {
    nodes_.push_back({static_cast<float>(point.x), static_cast<float>(point.y), portal});
    search_.growTo(nodes_.size());
    return static_cast<NodeId>(nodes_.size() - 1);
}

MeshSearch::Posts MeshSearch::postsOf(std::uint32_t number) {
    if (posts_[number].end != 0) {
        return posts_[number];
    }
    // A thin polygon needs them close, or a slanting way across it would look longer than it is.
    const NavMesh::Portal& portal = mesh_->portals()[number];
    int spacing = widestPostSpacing;
    for (const Polygon side : portal.sides) {
        spacing = std::min(spacing, portal.isUpright() ? mesh_->boxes()[side].width() : mesh_->boxes()[side].height());
    }
    const int span = portal.length() - 1;
    const int gaps = grain_ == Grain::Fine ? (span + spacing - 1) / spacing : 0;
    const auto first = static_cast<NodeId>(nodes_.size());
    for (int post = 0; post <= gaps; ++post) {
        const int cells = post * span / std::max(gaps, 1);
        addNode(Point{1.0 * portal.from.x, 1.0 * portal.from.y} +
                    (portal.isUpright() ? Point{0, 1} : Point{1, 0}) * (0.5 + cells),
                number);
    }
    return posts_[number] = {first, first + gaps + 1};
}

NodeId MeshSearch::firstHopOf(Polygon polygon) {
    if (firstHops_[polygon] == 0) {
        withHops_.push_back(polygon);
        firstHops_[polygon] = static_cast<NodeId>(nodes_.size());
        for (const NavMesh::Hop& hop : mesh_->hopsFrom(polygon)) {
            addNode(centre(hop.move.to), noPortal);
        }
    }
    return firstHops_[polygon];
}

const Move& MeshSearch::hopOf(NodeId node) const {
    const Polygon polygon = nodes_[node].crossed;
    return mesh_->hopsFrom(polygon)[node - firstHops_[polygon]].move;
}

Point MeshSearch::pointOf(NodeId node) const {
    return node > goalNode ? Point{nodes_[node].x, nodes_[node].y} : node == startNode ? start_ : goal_;
}

MeshSearch::Polygon MeshSearch::polygonAfter(NodeId node) const {
    if (const Node& post = nodes_[node]; post.portal != noPortal) {
        return mesh_->portals()[post.portal].beyond(post.crossed);
    }
    return node > goalNode ? *mesh_->polygonAt(hopOf(node).to) : ends_[node];
}

void MeshSearch::expand(NodeId from) {
    const Point here = pointOf(from);
    const Polygon polygon = polygonAfter(from);
    const double rate = mesh_->costOf(polygon);
    const auto costTo = [&](Point point) { return search_.costOf(from) + rate * lengthOf(point - here); };
    const auto open = [&](NodeId next, double g) {
        search_.open({g + mesh_->cheapestRate() * lengthOf(goal_ - pointOf(next)), next}, from, g);
        nodes_[next].crossed = polygon;
        if (trace_ != nullptr) {
            trace_->open(cellUnder(pointOf(next)), cellUnder(here), g);
        }
    };
    const auto offer = [&](NodeId next, double g) {
        if (search_.improves(next, g)) {
            open(next, g);
        }
    };
    if (polygon == ends_[goalNode]) {
        offer(goalNode, costTo(goal_));
    }
    for (const std::uint32_t portal : mesh_->portalsOf(polygon)) {
        if (const NavMesh::Portal& edge = mesh_->portals()[portal];
            !edge.leadsOutOf(polygon) || !corridor_.holds(edge.beyond(polygon))) {
            continue;
        }
        const Posts posts = postsOf(portal);
        if (grain_ == Grain::Fine) {
            for (NodeId post = posts.first; post < posts.end; ++post) {
                offer(post, costTo(pointOf(post)));
            }
        } else if (const NodeId post = posts.first; !search_.isClosed(post)) {
            const Point spot = crossingOf(mesh_->portals()[portal], here, goal_);
            // Two offers are for different spots, so what is left from each counts too.
            if (const double g = costTo(spot);
                search_.improves(post, g + rate * (lengthOf(goal_ - spot) - lengthOf(goal_ - pointOf(post))))) {
                nodes_[post] = {static_cast<float>(spot.x), static_cast<float>(spot.y), portal};
                open(post, g);
            }
        }
    }
    if (const std::span hops = mesh_->hopsFrom(polygon); !hops.empty()) {
        for (NodeId next = firstHopOf(polygon); const NavMesh::Hop& hop : hops) {
            offer(next++, costTo(centre(hop.move.from)) + hop.move.cost);
        }
    }
}

void MeshSearch::forgetNodes() {
    for (const Node& node : nodes_) {
        if (node.portal != noPortal) {
            posts_[node.portal] = {};
        }
    }
    std::ranges::for_each(withHops_, [&](Polygon polygon) { firstHops_[polygon] = 0; });
    withHops_.clear();
    nodes_.assign(2, {});
    posts_.resize(std::max(posts_.size(), mesh_->portals().size()));
    firstHops_.resize(std::max(firstHops_.size(), mesh_->boxes().size()));
}

void MeshSearch::restart(Grain grain) {
    grain_ = grain;
    forgetNodes();
    search_.begin({0, startNode});
    if (trace_ != nullptr) {
        *trace_ = {.heuristic = Heuristic::Euclidean, .scale = mesh_->cheapestRate(), .limit = trace_->limit};
        trace_->open(cellUnder(start_), cellUnder(start_), 0);
    }
}

void MeshSearch::addGates(std::size_t index) {
    const NodeId node = way_[index];
    const NavMesh::Portal& portal = mesh_->portals()[nodes_[node].portal];
    const Polygon before = nodes_[node].crossed;
    const Polygon after = portal.beyond(before);
    const Point along = portal.isUpright() ? Point{0, 1} : Point{1, 0};
    const Point onwards = Point{along.y, along.x} * (before == portal.sides[0] ? 1 : -1);
    Gate gate{Point{1.0 * portal.from.x, 1.0 * portal.from.y} + along * clearance_,
              Point{1.0 * portal.to.x, 1.0 * portal.to.y} - along * clearance_};
    if (dot(rightOf(onwards), along) < 0) {
        std::swap(gate.left, gate.right);
    }
    const auto isSamePortal = [&](NodeId other) { return nodes_[other].portal == nodes_[node].portal; };
    const bool turnsBack = isSamePortal(way_[index - 1]) || isSamePortal(way_[index + 1]);
    // A gate on each side keeps the clearance round a corner. Where the cost changes, shorter is not cheaper, so the
    // path keeps to its post on the cheaper side.
    for (const auto& [side, other, way] : {std::tuple(before, after, -1), std::tuple(after, before, 1)}) {
        const Point shift = onwards * (way * clearance_);
        const Point post = pointOf(node) + shift;
        gates_.push_back(turnsBack || mesh_->costOf(side) < mesh_->costOf(other)
                             ? Gate{post, post}
                             : Gate{gate.left + shift, gate.right + shift});
    }
}

void MeshSearch::walkTo(Point end, Path& path) {
    const std::size_t first = path.points.size() - 1;
    // The funnel needs ends that keep the clearance.
    const auto inset = [&](Point point) {
        return keptWithin(mesh_->boxes()[*mesh_->polygonAt(cellUnder(point))], clearance_ * 1.01, point);
    };
    gates_.insert(gates_.begin(), {inset(path.points.back()), inset(path.points.back())});
    gates_.insert(gates_.end(), {Gate{inset(end), inset(end)}, Gate{end, end}});
    pullTaut(gates_, path.points);
    gates_.clear();
    dropNeedlessBends(mesh_->grid(), clearance_, first, path.points);
    for (std::size_t index = first + 1; index < path.points.size(); ++index) {
        path.cost += lineCost(mesh_->grid(), path.points[index - 1], path.points[index]);
        appendCellsCrossed(Topology::Square8, path.points[index - 1], path.points[index], path.cells);
        path.pointCells.push_back(static_cast<std::uint32_t>(path.cells.size() - 1));
    }
}

void MeshSearch::begin(const MeshRequest& request, std::span<const Cell> guide) {
    // A point on a cell's border would touch the wall beyond it.
    const auto offBorder = [](Point point) {
        return keptWithin(CellRect::spanning(cellUnder(point), cellUnder(point)), 1e-6, point);
    };
    start_ = offBorder(request.start);
    goal_ = offBorder(request.goal);
    ends_ = {*mesh_->polygonAt(cellUnder(start_)), *mesh_->polygonAt(cellUnder(goal_))};
    clearance_ = request.clearance;
    trace_ = request.trace;
    expanded_ = 0;
    corridor_.follow(*mesh_, guide);
    restart(guide.empty() ? Grain::Fine : Grain::Coarse);
}

bool MeshSearch::advance(std::size_t limit, Path& path, StopToken stop) {
    const auto isTooLong = [&] { return grain_ == Grain::Fine && expanded_ > mostFineExpansions; };
    while (path.expanded < limit) {
        const auto last = search_.run(stop, [&](NodeId node, double /*g*/) {
            ++path.expanded;
            if (++expanded_; isTooLong()) {
                return true;
            }
            if (trace_ != nullptr) {
                trace_->close(cellUnder(pointOf(node)));
            }
            if (node != goalNode) {
                expand(node);
            }
            return node == goalNode || path.expanded == limit;
        });
        if (!last) {
            return true;
        }
        if (isTooLong()) {
            restart(Grain::Coarse);
        } else if (last == goalNode) {
            tracePath(path);
            return true;
        }
    }
    return false;
}

void MeshSearch::tracePath(Path& path) {
    path.found = true;

    const auto markPoint = [&](Point point) {
        path.pointCells.push_back(static_cast<std::uint32_t>(path.cells.size() - 1));
        path.points.push_back(point);
    };
    search_.traceTo(goalNode, way_);
    gates_.clear();
    path.cells.push_back(cellUnder(start_));
    markPoint(start_);
    for (std::size_t index = 1; index + 1 < way_.size(); ++index) {
        if (nodes_[way_[index]].portal != noPortal) {
            addGates(index);
        } else {
            const Move& move = hopOf(way_[index]);
            walkTo(centre(move.from), path);
            path.append(move);
            markPoint(centre(move.to));
        }
    }
    walkTo(goal_, path);
}

} // namespace navkiln
