#pragma once

#include "core/grid/layout.h"

#include <cstdlib>
#include <limits>
#include <memory>
#include <new>

namespace navkiln {

/// What a search knows of each cell. Nodes are stamped with their search, so the next one need not clear them.
class NodeTable {
public:
    struct Node {
        double g;
        CellIndex parent;
        std::uint32_t stamp;
    };

    explicit NodeTable(std::size_t size) : size_(size) {}

    void beginSearch() {
        if (!nodes_ || open_ >= std::numeric_limits<std::uint32_t>::max() - 2) {
            // calloc maps its pages on first use, so a short search on a huge map touches little memory.
            nodes_.reset(static_cast<Node*>(std::calloc(size_, sizeof(Node))));
            if (!nodes_) {
                throw std::bad_alloc();
            }
            open_ = 0;
        }
        open_ += 2;
    }

    const Node& operator[](CellIndex cell) const { return nodes_.get()[cell]; }
    bool isClosed(CellIndex cell) const { return (*this)[cell].stamp > open_; }
    /// Whether the cell is new, or open at a higher cost.
    bool improves(CellIndex cell, double g) const {
        const Node& node = (*this)[cell];
        return node.stamp < open_ || (node.stamp == open_ && g < node.g);
    }

    void open(CellIndex cell, CellIndex parent, double g) { nodes_.get()[cell] = {g, parent, open_}; }
    void close(CellIndex cell) { nodes_.get()[cell].stamp = open_ + 1; }

private:
    struct Free {
        void operator()(Node* nodes) const { std::free(nodes); }
    };

    std::size_t size_;
    std::unique_ptr<Node, Free> nodes_;
    std::uint32_t open_ = 0; ///< The stamp of this search's open nodes; its closed ones have the next.
};

} // namespace navkiln
