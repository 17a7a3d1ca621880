#pragma once

#include "app/cli/command.h"

namespace navkiln::cli {

/// The options that only a sweep reads.
std::vector<Parameter> sweepParameters();

/// `compare` with no start: every weight over the level's routes and a sample of pairs.
Exit printSweep(const Arguments& arguments, const std::vector<double>& weights);

} // namespace navkiln::cli
