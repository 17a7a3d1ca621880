#include "core/search/bucket_queue.h"

#include <utility>

namespace navkiln {

void BucketQueue::takeFirst(std::vector<CellIndex>& cells) {
    spareLists_.push_back(std::exchange(ring_[filled_.top() & mask_], 0));
    filled_.pop();
    List& list = lists_[spareLists_.back()];
    cells.assign(list.cells.data(), list.cells.data() + list.count);
    list.count = 0;
}

BucketQueue::List& BucketQueue::makeRoom(std::uint64_t bucket) {
    std::uint32_t& place = ring_[bucket & mask_];
    if (place == 0) {
        if (spareLists_.empty()) {
            spareLists_.push_back(static_cast<std::uint32_t>(lists_.size()));
            lists_.emplace_back();
        }
        place = spareLists_.back();
        spareLists_.pop_back();
        filled_.push(bucket);
    }
    List& list = lists_[place];
    list.cells.resize(std::max(list.cells.size(), 2 * list.count + 8));
    return list;
}

} // namespace navkiln
