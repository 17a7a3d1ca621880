#include "core/base/large_array.h"

#include "core/base/error.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace navkiln {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;
constexpr std::size_t cacheLine = 64;

MemorySource memorySource;
std::atomic<std::size_t> blocksInUse = 0;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= hugePage ? hugePage : cacheLine};
}

void* counted(void* block) {
    if (block == nullptr) {
        throwOrAbort(std::bad_alloc());
    }
    blocksInUse.fetch_add(1, std::memory_order_relaxed);
    return block;
}

} // namespace

bool setMemorySource(const MemorySource& source) {
    if (blocksInUse != 0) {
        return false;
    }
    memorySource = source;
    return true;
}

void* allocateLarge(std::size_t bytes) {
    if (memorySource.allocate != nullptr) {
        return counted(memorySource.allocate(memorySource.user, std::max<std::size_t>(bytes, 1), cacheLine));
    }
    void* block = counted(::operator new(bytes, alignmentFor(bytes)));
#ifdef __linux__
    if (bytes >= hugePage) {
        madvise(block, bytes, MADV_HUGEPAGE); // Only a hint.
    }
#endif
    return block;
}

void freeLarge(void* block, std::size_t bytes) noexcept {
    if (memorySource.allocate != nullptr) {
        memorySource.release(memorySource.user, block, std::max<std::size_t>(bytes, 1));
    } else {
        ::operator delete(block, alignmentFor(bytes));
    }
    blocksInUse.fetch_sub(1, std::memory_order_relaxed);
}

void* allocateZeroed(std::size_t bytes) {
    return memorySource.allocate != nullptr ? std::memset(allocateLarge(bytes), 0, bytes)
                                            : counted(std::calloc(std::max<std::size_t>(bytes, 1), 1));
}

void freeZeroed(void* block, std::size_t bytes) noexcept {
    if (memorySource.allocate != nullptr) {
        return freeLarge(block, bytes);
    }
    std::free(block);
    blocksInUse.fetch_sub(1, std::memory_order_relaxed);
}

} // namespace navkiln
