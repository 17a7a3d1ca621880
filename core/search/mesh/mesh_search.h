#pragma once

#include "core/search/kernels/best_first_search.h"
#include "core/search/mesh/corridor.h"
#include "core/search/mesh/funnel.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/queries/path.h"
#include "core/search/queries/search_trace.h"

namespace navkiln {

/// How far a path across a mesh keeps from walls, in cells.
constexpr double usualClearance = 0.05;
constexpr double leastClearance = 0.001;
constexpr double mostClearance = 0.49;

struct MeshRequest {
    Point start;
    Point goal;
    double clearance = usualClearance;
    SearchTrace* trace = nullptr;
};

/// Across this much, a search of the whole mesh is slower than one that a hierarchy guides.
constexpr bool meshNeedsGuide(CellRect span) {
    return std::max(span.width(), span.height()) > 512;
}

/// A* between posts along a mesh's portals chooses the polygons, and a funnel pulls the path taut through them. One for
/// each thread.
class MeshSearch {
public:
    /// The mesh for the searches that follow.
    void use(const NavMesh& mesh) { mesh_ = &mesh; }

    /// The agent must be able to stand at both ends. With a `guide`, which is a walk between them, it searches only the
    /// polygons near that.
    void begin(const MeshRequest& request, std::span<const Cell> guide);
    /// Works until `path.expanded` is at the limit. True when the path is filled in: its cost is the integral along the
    /// points, with each link at its own. Throws Stopped.
    bool advance(std::size_t limit, Path& path, StopToken stop);

private:
    using Polygon = NavMesh::Polygon;
    /// Fine goes by fixed posts along each portal. Coarse has one post a portal, which it moves to suit the path.
    enum class Grain { Fine, Coarse };
    static constexpr std::uint32_t noPortal = std::numeric_limits<std::uint32_t>::max();
    static constexpr NodeId startNode = 0;
    static constexpr NodeId goalNode = 1;

    /// A post on a portal, the far end of a hop, or an end of the path. Nodes are numbered as a search meets them, so
    /// ties do not depend on how the mesh happens to number its parts.
    struct Node {
        float x = 0;
        float y = 0;
        std::uint32_t portal = noPortal;
        Polygon crossed = 0; ///< To get to it.
    };

    /// The nodes that a search has made for a portal.
    struct Posts {
        NodeId first = 0;
        NodeId end = 0; ///< 0 until it has.
    };

    NodeId addNode(Point point, std::uint32_t portal);
    Posts postsOf(std::uint32_t number);
    /// The node of the polygon's first hop. Those of the others follow it.
    NodeId firstHopOf(Polygon polygon);
    /// The hop that a node stands for.
    const Move& hopOf(NodeId node) const;
    Point pointOf(NodeId node) const;
    /// The one that the path goes on in.
    Polygon polygonAfter(NodeId node) const;
    void expand(NodeId from);
    void forgetNodes();
    void restart(Grain grain);
    void addGates(std::size_t index);
    void walkTo(Point end, Path& path);
    void tracePath(Path& path);

    const NavMesh* mesh_ = nullptr;
    BestFirstSearch<CoarseHeap> search_{2};
    LargeArray<Node> nodes_;
    LargeArray<Posts> posts_;       ///< By portal.
    LargeArray<NodeId> firstHops_;  ///< By polygon; 0 until a search has made them.
    std::vector<Polygon> withHops_; ///< Those whose hops this search has made.
    std::array<Polygon, 2> ends_{};
    Point start_;
    Point goal_;
    double clearance_ = usualClearance;
    SearchTrace* trace_ = nullptr;
    Grain grain_ = Grain::Fine;
    std::size_t expanded_ = 0;
    Corridor corridor_;
    std::vector<NodeId> way_;
    std::vector<Gate> gates_;
};

} // namespace navkiln
