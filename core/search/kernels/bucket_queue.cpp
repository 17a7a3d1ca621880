#include "core/search/kernels/bucket_queue.h"

#include <numeric>
#include <utility>

namespace navkiln {

void BucketQueue::takeFirst(std::vector<CellIndex>& cells) {
    const std::size_t slot = filled_.top() & mask_;
    filled_.pop();
    cells.assign(lists_[listIndices_[slot]].data(), std::exchange(rooms_[slot], {}).next);
    spareLists_.push_back(listIndices_[slot]);
}

void BucketQueue::clear() {
    for (; !filled_.empty(); filled_.pop()) {
        rooms_[filled_.top() & mask_] = {};
    }
    spareLists_.resize(lists_.size());
    std::iota(spareLists_.rbegin(), spareLists_.rend(), 0);
}

void BucketQueue::makeRoom(std::uint64_t bucket) {
    Room& room = rooms_[bucket & mask_];
    std::uint32_t& index = listIndices_[bucket & mask_];
    if (room.next == nullptr) {
        if (spareLists_.empty()) {
            spareLists_.push_back(static_cast<std::uint32_t>(lists_.size()));
            lists_.emplace_back();
            spareLists_.reserve(lists_.capacity());
        }
        index = spareLists_.back();
        spareLists_.pop_back();
        filled_.push(bucket);
    }
    std::vector<CellIndex>& list = lists_[index];
    const std::size_t count = room.next == nullptr ? 0 : room.next - list.data();
    list.resize(std::max(list.size(), 2 * count + 16));
    room = {list.data() + count, list.data() + list.size() - 3};
}

} // namespace navkiln
