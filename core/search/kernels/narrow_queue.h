#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace navkiln {

/// Numbered items in narrow buckets of their keys, in no order within one. Unlike a BucketQueue, it costs nothing to
/// start a bucket, so it suits a search that puts few items in each. A key below the first bucket joins that.
class NarrowQueue {
public:
    using Item = std::uint32_t;

    /// Keeps its memory. A bucket holds 2^widthBits keys.
    void clear(std::int64_t lowestKey, int widthBits) {
        filled_ = {};
        base_ = lowestKey;
        widthBits_ = widthBits;
        first_ = 0;
    }

    void makeRoomFor(std::size_t items) { links_.resize(std::max(links_.size(), items)); }

    void push(Item item, std::int64_t key) {
        const auto bucket = static_cast<std::size_t>(std::min(std::max((key - base_) >> widthBits_, first_), last));
        std::uint64_t& word = filled_[bucket / 64];
        // A bucket that is not filled has a stale head, which this turns into `none`.
        links_[item] = {key, heads_[bucket] | (static_cast<Item>(word >> bucket % 64 & 1U) - 1)};
        heads_[bucket] = item;
        word |= std::uint64_t{1} << bucket % 64;
    }

    /// Moves on to the first bucket with any items. False when no key is left below `limit`.
    bool hasKeyBelow(std::int64_t limit) {
        for (auto word = static_cast<std::size_t>(first_ / 64); word < filled_.size(); ++word) {
            if (filled_[word] != 0) {
                first_ = static_cast<std::int64_t>(64 * word) + std::countr_zero(filled_[word]);
                if (first_ == last) {
                    spreadLastBucket();
                }
                return first_ == 0 || base_ + (first_ << widthBits_) < limit;
            }
        }
        return false;
    }

    /// Takes at most so many items from the first bucket, and calls `visit(item, key)` for each.
    template <typename Visit>
    void take(std::size_t most, Visit visit) {
        Item item = heads_[first_];
        for (; item != none && most > 0; --most, item = links_[item].next) {
            visit(item, links_[item].key);
        }
        heads_[first_] = item;
        filled_[first_ / 64] ^= std::uint64_t{item == none} << first_ % 64;
    }

private:
    static constexpr Item none = std::numeric_limits<Item>::max();
    /// This one holds every key beyond the others.
    static constexpr std::int64_t last = 1023;

    struct Link {
        std::int64_t key;
        Item next;
    };

    void spreadLastBucket() {
        std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
        for (Item item = heads_[last]; item != none; item = links_[item].next) {
            lowest = std::min(lowest, links_[item].key);
        }
        clear(lowest, widthBits_);
        for (Item item = heads_[last]; item != none;) {
            const Link link = links_[item];
            push(item, link.key);
            item = link.next;
        }
    }

    std::array<std::uint64_t, (last + 1) / 64> filled_{};
    std::array<Item, last + 1> heads_{};
    std::vector<Link> links_; ///< By item.
    std::int64_t base_ = 0;
    int widthBits_ = 0;
    std::int64_t first_ = 0;
};

} // namespace navkiln
