#pragma once

#include "core/base/assertion.h"
#include "core/base/large_array.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace navkiln {

using NodeId = std::int32_t;

/// What a search knows of each node. Nodes are stamped with their search, so the next one need not clear them.
class NodeTable {
public:
    struct Node {
        double g;
        NodeId parent;
        std::uint32_t stamp;
    };

    explicit NodeTable(std::size_t size) : size_(size) {}

    void beginSearch() {
        if (!nodes_ || open_ >= std::numeric_limits<std::uint32_t>::max() - 2) {
            nodes_ = zeroedBlock<Node>(size_);
            open_ = 0;
        }
        open_ += 2;
    }

    /// Only during a search.
    void growTo(std::size_t size) {
        if (size > size_) {
            Block<Node> larger = zeroedBlock<Node>(2 * size);
            std::copy_n(nodes_.get(), std::exchange(size_, 2 * size), larger.get());
            nodes_ = std::move(larger);
        }
    }

    const Node& operator[](NodeId node) const {
        NAVKILN_ASSERT(node >= 0 && std::cmp_less(node, size_));
        return nodes_[node];
    }
    bool isClosed(NodeId node) const { return (*this)[node].stamp > open_; }
    /// Whether the node is new, or open at a higher cost.
    bool improves(NodeId node, double g) const {
        const Node& known = (*this)[node];
        return known.stamp < open_ || (known.stamp == open_ && g < known.g);
    }

    void open(NodeId node, NodeId parent, double g) { nodes_[node] = {g, parent, open_}; }
    void close(NodeId node) { nodes_[node].stamp = open_ + 1; }

private:
    std::size_t size_;
    Block<Node> nodes_;
    std::uint32_t open_ = 0; ///< The stamp of this search's open nodes; its closed ones have the next.
};

} // namespace navkiln
