#pragma once

#include "app/cli/command.h"

namespace navkiln::cli {

/// Runs the command that the words after the program's name ask for, and reports what goes wrong.
Exit runCommandLine(std::vector<std::string> words);

} // namespace navkiln::cli
