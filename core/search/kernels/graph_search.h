#pragma once

#include "core/search/kernels/node_table.h"
#include "core/search/kernels/open_list.h"

#include <algorithm>
#include <optional>

namespace navkiln {

/// The bookkeeping of A* over numbered nodes. The caller supplies the edges.
class GraphSearch {
public:
    using Node = std::int32_t;

    explicit GraphSearch(std::size_t nodeCount) : nodes_(nodeCount) {}

    /// The start is its own parent.
    void begin(Node start) {
        nodes_.beginSearch();
        open_.clear();
        open(start, start, 0, 0);
    }

    bool improves(Node node, double g) const { return nodes_.improves(node, g); }
    void open(Node node, Node parent, double g, double h) {
        nodes_.open(node, parent, g);
        open_.push(CoarseEntry(g + h, node));
    }

    /// Closes the most promising node; absent when none is open.
    std::optional<Node> closeNext() {
        while (!open_.empty()) {
            if (const Node node = open_.pop().node(); !nodes_.isClosed(node)) {
                nodes_.close(node);
                return node;
            }
        }
        return std::nullopt;
    }

    bool isClosed(Node node) const { return nodes_.isClosed(node); }
    double costOf(Node node) const { return nodes_[node].g; }
    Node parentOf(Node node) const { return nodes_[node].parent; }

    /// Sets `way` to the nodes from the start to this one.
    void traceTo(Node node, std::vector<Node>& way) const {
        for (way.assign(1, node); parentOf(node) != node; way.push_back(node)) {
            node = parentOf(node);
        }
        std::ranges::reverse(way);
    }

private:
    /// One word, so that the heap is small and compares once. A float is enough for methods that are not exact.
    class CoarseEntry {
    public:
        CoarseEntry(double f, Node node)
            : bits_(std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(f))} << 32U |
                    static_cast<std::uint32_t>(node)) {}

        Node node() const { return static_cast<Node>(bits_); }
        bool before(CoarseEntry other) const { return bits_ < other.bits_; }

    private:
        std::uint64_t bits_;
    };

    NodeTable nodes_;
    BinaryHeap<CoarseEntry> open_;
};

} // namespace navkiln
