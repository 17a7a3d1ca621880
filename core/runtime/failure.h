#pragma once

#include "core/runtime/include/navkiln/runtime.h"

#include <stdexcept>

namespace navkiln::runtime {

/// Becomes a status and a message where it meets the C interface.
struct Failure : std::runtime_error {
    Failure(navkiln_status code, const std::string& cause) : std::runtime_error(cause), status(code) {}

    navkiln_status status;
};

} // namespace navkiln::runtime
