#pragma once

#include "core/base/byte_writer.h"
#include "core/grid/link_table.h"

#include <algorithm>
#include <string_view>

namespace navkiln::nav {

/// Writes the types that a Cursor reads.
struct Writer : ByteWriter {
    template <typename Bytes>
    void raw(const Bytes& more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
    }

    void text(std::string_view words) {
        u32(words.size());
        raw(words);
        u8(0);
    }

    void cell(Cell position) {
        u32(position.x);
        u32(position.y);
    }

    template <typename Items, typename Write>
    void list(const Items& items, Write write) {
        u32(items.size());
        std::ranges::for_each(items, write);
    }

    void cells(std::span<const Cell> positions) {
        list(positions, [&](Cell position) { cell(position); });
    }

    void linkEnds(const LinkSpec& link) {
        cell(link.from);
        cell(link.to);
        f64(link.cost);
        u32(link.twoWay ? 1 : 0);
    }
};

} // namespace navkiln::nav
