#pragma once

#include "core/base/error.h"
#include "core/runtime/include/navkiln/runtime.h"

namespace navkiln::runtime {

/// Becomes a status and a message where it meets the C interface.
struct Failure : Error {
    Failure(navkiln_status code, const std::string& cause) : Error(cause), status(code) {}

    navkiln_status status;
};

} // namespace navkiln::runtime
