#include "core/runtime/calls/failure.h"

#include <array>

namespace navkiln::runtime {
namespace {

/// Of a fixed size, so that running out of memory can be reported.
using Message = std::array<char, 512>;

thread_local Message lastMessage{};
thread_local navkiln_status lastStatus = NAVKILN_OK;

} // namespace

bool fail(navkiln_status status, std::initializer_list<std::string_view> message) {
    Message text{};
    std::size_t length = 0;
    for (const std::string_view part : message) {
        length += part.copy(text.data() + length, text.size() - 1 - length);
    }
    lastMessage = text;
    lastStatus = status;
    return false;
}

navkiln_status failure() {
    return lastStatus;
}

} // namespace navkiln::runtime

const char* navkiln_error_message() {
    return navkiln::runtime::lastMessage.data();
}
