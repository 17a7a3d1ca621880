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

MeshSearch::Posts MeshSearch::postsOf(std::uint32_t number, Grain grain) {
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
    const int gaps = grain == Grain::Fine ? (span + spacing - 1) / spacing : 0;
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

void MeshSearch::expand(NodeId from, Grain grain, SearchTrace* trace) {
    const Point here = pointOf(from);
    const Polygon polygon = polygonAfter(from);
    const double rate = mesh_->costOf(polygon);
    const auto costTo = [&](Point point) { return search_.costOf(from) + rate * lengthOf(point - here); };
    const auto open = [&](NodeId next, double g) {
        search_.open({g + mesh_->cheapestRate() * lengthOf(goal_ - pointOf(next)), next}, from, g);
        nodes_[next].crossed = polygon;
        if (trace != nullptr) {
            trace->open(cellUnder(pointOf(next)), cellUnder(here), g);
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
        if (!mesh_->portals()[portal].leadsOutOf(polygon)) {
            continue;
        }
        const Posts posts = postsOf(portal, grain);
        if (grain == Grain::Fine) {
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

bool MeshSearch::search(Grain grain, Path& path, StopToken stop, SearchTrace* trace) {
    forgetNodes();
    search_.begin({0, startNode});
    if (trace != nullptr) {
        *trace = {.heuristic = Heuristic::Euclidean, .scale = mesh_->cheapestRate(), .limit = trace->limit};
        trace->open(cellUnder(start_), cellUnder(start_), 0);
    }
    const auto isTooLong = [&] { return grain == Grain::Fine && path.expanded > mostFineExpansions; };
    const auto last = search_.run(stop, [&](NodeId node, double /*g*/) {
        if (++path.expanded; isTooLong()) {
            return true;
        }
        if (trace != nullptr) {
            trace->close(cellUnder(pointOf(node)));
        }
        if (node != goalNode) {
            expand(node, grain, trace);
        }
        return node == goalNode;
    });
    return isTooLong() ? search(Grain::Coarse, path, stop, trace) : last.has_value();
}

void MeshSearch::addGates(std::size_t index, double clearance) {
    const NodeId node = way_[index];
    const NavMesh::Portal& portal = mesh_->portals()[nodes_[node].portal];
    const Polygon before = nodes_[node].crossed;
    const Polygon after = portal.beyond(before);
    const Point along = portal.isUpright() ? Point{0, 1} : Point{1, 0};
    const Point onwards = Point{along.y, along.x} * (before == portal.sides[0] ? 1 : -1);
    Gate gate{Point{1.0 * portal.from.x, 1.0 * portal.from.y} + along * clearance,
              Point{1.0 * portal.to.x, 1.0 * portal.to.y} - along * clearance};
    if (dot(rightOf(onwards), along) < 0) {
        std::swap(gate.left, gate.right);
    }
    const auto isSamePortal = [&](NodeId other) { return nodes_[other].portal == nodes_[node].portal; };
    const bool turnsBack = isSamePortal(way_[index - 1]) || isSamePortal(way_[index + 1]);
    // A gate on each side keeps the clearance round a corner. Where the cost changes, shorter is not cheaper, so the
    // path keeps to its post on the cheaper side.
    for (const auto& [side, other, way] : {std::tuple(before, after, -1), std::tuple(after, before, 1)}) {
        const Point shift = onwards * (way * clearance);
        const Point post = pointOf(node) + shift;
        gates_.push_back(turnsBack || mesh_->costOf(side) < mesh_->costOf(other)
                             ? Gate{post, post}
                             : Gate{gate.left + shift, gate.right + shift});
    }
}

void MeshSearch::walkTo(Point end, double clearance, Path& path) {
    const std::size_t first = path.points.size() - 1;
    // The funnel needs ends that keep the clearance.
    const auto inset = [&](Point point) {
        return keptWithin(mesh_->boxes()[*mesh_->polygonAt(cellUnder(point))], clearance * 1.01, point);
    };
    gates_.insert(gates_.begin(), {inset(path.points.back()), inset(path.points.back())});
    gates_.insert(gates_.end(), {Gate{inset(end), inset(end)}, Gate{end, end}});
    pullTaut(gates_, path.points);
    gates_.clear();
    dropNeedlessBends(mesh_->grid(), clearance, first, path.points);
    for (std::size_t index = first + 1; index < path.points.size(); ++index) {
        path.cost += lineCost(mesh_->grid(), path.points[index - 1], path.points[index]);
        appendCellsCrossed(Topology::Square8, path.points[index - 1], path.points[index], path.cells);
        path.pointCells.push_back(static_cast<std::uint32_t>(path.cells.size() - 1));
    }
}

void MeshSearch::findPath(Point start, Point goal, double clearance, Path& path, StopToken stop, SearchTrace* trace) {
    path.clear();
    const std::optional<Polygon> first = mesh_->polygonAt(cellUnder(start));
    const std::optional<Polygon> last = mesh_->polygonAt(cellUnder(goal));
    if (!first || !last) {
        return;
    }
    // A point on a cell's border would touch the wall beyond it.
    const auto offBorder = [](Point point) {
        return keptWithin(CellRect::spanning(cellUnder(point), cellUnder(point)), 1e-6, point);
    };
    start_ = offBorder(start);
    goal_ = offBorder(goal);
    ends_ = {*first, *last};
    path.found = search(Grain::Fine, path, stop, trace);
    if (!path.found) {
        return;
    }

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
            addGates(index, clearance);
        } else {
            const Move& move = hopOf(way_[index]);
            walkTo(centre(move.from), clearance, path);
            path.append(move);
            markPoint(centre(move.to));
        }
    }
    walkTo(goal_, clearance, path);
}

} // namespace navkiln
