#pragma once

#include <cstddef>
#include <vector>

namespace navkiln {

/// Aligned to a cache line. A search strides across rows, so a large block asks for huge pages where there are any.
void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes) noexcept;

template <typename Item>
struct LargeAllocator {
    using value_type = Item; // NOLINT(readability-identifier-naming): the standard library's name.

    LargeAllocator() = default;
    template <typename Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return static_cast<Item*>(allocateLarge(count * sizeof(Item))); }
    void deallocate(Item* items, std::size_t count) noexcept { freeLarge(items, count * sizeof(Item)); }

    friend bool operator==(const LargeAllocator&, const LargeAllocator&) = default;
};

/// For an array with an item for each cell.
template <typename Item>
using LargeArray = std::vector<Item, LargeAllocator<Item>>;

template <typename Vector>
std::size_t bytesOf(const Vector& items) {
    return items.capacity() * sizeof(typename Vector::value_type);
}

} // namespace navkiln
