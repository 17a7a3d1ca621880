#pragma once

#include "core/base/error.h"
#include "core/runtime/include/navkiln/runtime.h"

#include <initializer_list>
#include <new>
#include <string_view>
#include <type_traits>

// The runtime may be built without exceptions. So a check that fails records its status and message for the thread, and
// returns false or null.

namespace navkiln::runtime {

/// Always false. The parts may include the last message.
bool fail(navkiln_status status, std::initializer_list<std::string_view> message);

/// The status of this thread's last failure.
navkiln_status failure();

inline bool holds(bool condition, const char* otherwise) {
    return condition || fail(NAVKILN_INVALID_ARGUMENT, {otherwise});
}

template <typename... Targets>
bool areGiven(const Targets*... pointers) {
    if ((... && (pointers != nullptr))) {
        return true;
    }
    fail(NAVKILN_INVALID_ARGUMENT, {"a pointer that must be given is null"});
    return false;
}

/// An empty array may be null.
template <typename Item>
bool isArray(const Item* items, std::size_t count) {
    return count == 0 || areGiven(items);
}

/// For a handle that a call makes: it is null if the call fails.
template <typename Handle>
bool isCleared(Handle** handle) {
    if (!areGiven(handle)) {
        return false;
    }
    *handle = nullptr;
    return true;
}

/// Runs work that returns a status, or nothing for NAVKILN_OK, if the arguments passed their checks. No exception
/// leaves it.
template <typename Work>
navkiln_status guarded(bool isValid, Work work) noexcept {
    const auto run = [&]() -> navkiln_status {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return NAVKILN_OK;
        } else {
            return work();
        }
    };
#ifdef NAVKILN_HAS_EXCEPTIONS
    try {
        return isValid ? run() : failure();
    } catch (const std::bad_alloc&) {
        fail(NAVKILN_OUT_OF_MEMORY, {"there is not enough memory"});
    } catch (const std::exception& error) {
        fail(NAVKILN_UNSUPPORTED, {error.what()});
    }
    return failure();
#else
    return isValid ? run() : failure();
#endif
}

} // namespace navkiln::runtime
