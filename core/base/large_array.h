#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace navkiln {

/// Where the arrays of this file get their memory. Without functions, that is the standard library.
struct MemorySource {
    void* (*allocate)(void* user, std::size_t bytes, std::size_t alignment) = nullptr;
    void (*release)(void* user, void* block, std::size_t bytes) = nullptr;
    void* user = nullptr;
};

/// For the whole program. False while a block of the last source is in use.
bool setMemorySource(const MemorySource& source);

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

/// Frees a block with the function that matches its allocation.
struct BlockDeleter {
    void (*release)(void* block, std::size_t bytes) noexcept = nullptr;
    std::size_t bytes = 0;

    void operator()(void* block) const { release(block, bytes); }
};

/// For plain items that a vector would take too long to initialise.
template <typename Item>
using Block = std::unique_ptr<Item[], BlockDeleter>; // NOLINT(modernize-avoid-c-arrays)

/// The system maps its pages on first use, so a short search on a huge map touches little memory.
void* allocateZeroed(std::size_t bytes);
void freeZeroed(void* block, std::size_t bytes) noexcept;

template <typename Item>
Block<Item> zeroedBlock(std::size_t count) {
    return {static_cast<Item*>(allocateZeroed(count * sizeof(Item))), {freeZeroed, count * sizeof(Item)}};
}

template <typename Item>
Block<Item> unfilledBlock(std::size_t count) {
    return {static_cast<Item*>(allocateLarge(count * sizeof(Item))), {freeLarge, count * sizeof(Item)}};
}

template <typename Vector>
std::size_t bytesOf(const Vector& items) {
    return items.capacity() * sizeof(typename Vector::value_type);
}

} // namespace navkiln
