#pragma once

#include "core/search/kernels/best_first_search.h"
#include "core/search/mesh/funnel.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

namespace navkiln {

/// How far a path across a mesh keeps from walls, in cells.
constexpr double usualClearance = 0.05;
constexpr double leastClearance = 0.001;
constexpr double mostClearance = 0.49;

/// A* between posts along a mesh's portals chooses the polygons, and a funnel pulls the path taut through them. One for
/// each thread.
class MeshSearch {
public:
    /// The mesh must outlive it.
    explicit MeshSearch(const NavMesh& mesh);

    /// The cost is the integral along the points, with each link at its own. Throws Stopped.
    void findPath(Point start, Point goal, double clearance, Path& path, StopToken stop = {},
                  SearchTrace* trace = nullptr);

private:
    using Polygon = NavMesh::Polygon;
    /// Fine goes by fixed posts along each portal. Coarse has one post a portal, which it moves to suit the path.
    enum class Grain { Fine, Coarse };
    struct Post {
        float x = 0;
        float y = 0;
        std::uint32_t portal = 0;
    };

    static std::vector<Post> plantPosts(const NavMesh& mesh, std::vector<NodeId>& firstPosts);
    Point pointOf(NodeId node) const;
    /// The one that the path goes on in.
    Polygon polygonAfter(NodeId node) const;
    void expand(NodeId from, Grain grain, SearchTrace* trace);
    bool search(Grain grain, Path& path, StopToken stop, SearchTrace* trace);
    void addGates(std::size_t index, double clearance);
    void walkTo(Point end, double clearance, Path& path);

    const NavMesh& mesh_;
    std::vector<NodeId> firstPosts_; ///< For each portal, and one more.
    std::vector<Post> posts_;
    NodeId firstHop_;
    NodeId startNode_;
    NodeId goalNode_;
    double scale_ = blockedCost;
    /// The fixed posts, the moving ones, then the far end of each hop, then the start and the goal.
    BestFirstSearch<CoarseHeap> nodes_;
    std::vector<Polygon> crossed_; ///< To get to each node.
    Point start_;
    Point goal_;
    std::vector<NodeId> way_;
    std::vector<Gate> gates_;
};

} // namespace navkiln
