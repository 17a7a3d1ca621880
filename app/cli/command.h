#pragma once

#include "app/cli/arguments.h"

#include <string>
#include <vector>

namespace navkiln::cli {

/// The exit status. Of several, the greatest is the one to report.
enum class Exit { Fine = 0, No = 1, CouldNotRun = 2 };

/// An option such as "--from" or "-o,--output", or a positional argument such as "LEVEL".
struct Parameter {
    enum class Count { Optional, Required, Any, AtLeastOne };

    std::string names;
    std::string value; ///< What the help calls an option's value; empty for a switch or a positional argument.
    std::string help;
    Count count = Count::Optional;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;                ///< Every command takes --format too.
    std::vector<std::string> examples;                ///< What follows the command's name.
    std::vector<std::string> formats{"text", "json"}; ///< The first is the default.
    /// An exception ends the program with its message and Exit::CouldNotRun.
    Exit (*run)(const Arguments& arguments) = nullptr;
};

/// Runs the command that the words after the program's name ask for, and reports what goes wrong.
Exit runCommandLine(std::vector<std::string> words);

} // namespace navkiln::cli
