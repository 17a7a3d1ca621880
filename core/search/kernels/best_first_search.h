#pragma once

#include "core/base/stop.h"
#include "core/search/kernels/node_table.h"
#include "core/search/kernels/open_list.h"

#include <optional>

namespace navkiln {

/// The loop of A*, Dijkstra and greedy search over numbered nodes, none of which is opened again once it is closed. The
/// caller supplies the edges, and `Queue`, from open_list.h, the order.
template <typename Queue>
class BestFirstSearch {
public:
    using Entry = Queue::Entry;

    explicit BestFirstSearch(std::size_t nodeCount) : nodes_(nodeCount) {}
    /// For nodes that are numbered as they are found.
    void growTo(std::size_t nodeCount) { nodes_.growTo(nodeCount); }

    /// Forgets the last search.
    void clear() {
        nodes_.beginSearch();
        open_.clear();
    }
    /// The same, and opens a start. A start is its own parent.
    void begin(const Entry& start) {
        clear();
        open(start, start.node(), 0);
    }

    /// Whether the node is new, or open at a higher cost.
    bool improves(NodeId node, double g) const { return nodes_.improves(node, g); }
    void open(const Entry& entry, NodeId parent, double g) {
        nodes_.open(entry.node(), parent, g);
        open_.push(entry);
    }

    /// Closes the open nodes in order and calls `expand(node, g)`, which opens more. Returns the node for which that
    /// returns true, after which it can be run again; absent when none is left. Throws Stopped.
    template <typename Expand>
    std::optional<NodeId> run(StopToken stop, Expand expand) {
        while (!open_.empty()) {
            if (const NodeId node = open_.pop().node(); !nodes_.isClosed(node)) {
                stop.throwIfRequested();
                nodes_.close(node);
                if (expand(node, nodes_[node].g)) {
                    return node;
                }
            }
        }
        return std::nullopt;
    }

    bool isExhausted() const { return open_.empty(); }
    bool isClosed(NodeId node) const { return nodes_.isClosed(node); }
    double costOf(NodeId node) const { return nodes_[node].g; }
    NodeId parentOf(NodeId node) const { return nodes_[node].parent; }

    /// Sets `way` to the nodes from a start to this one.
    void traceTo(NodeId node, std::vector<NodeId>& way) const {
        for (way.assign(1, node); parentOf(node) != node; way.push_back(node)) {
            node = parentOf(node);
        }
        std::ranges::reverse(way);
    }

private:
    NodeTable nodes_;
    Queue open_;
};

} // namespace navkiln
