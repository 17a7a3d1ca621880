#pragma once

#include "app/cli/command.h"

namespace navkiln::cli {

Command infoCommand();
Command checkCommand();
Command bakeCommand();
Command fieldCommand();
Command routeCommand();
Command pathCommand();
Command compareCommand();
Command auditCommand();
Command crowdCommand();
Command walkCommand();
Command territoryCommand();
Command buildCommand();
Command initCommand();
Command importCommand();
Command reimportCommand();
Command exportCommand();
Command mergeCommand();
Command diffCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {
        infoCommand(),    checkCommand(),  bakeCommand(),     fieldCommand(),  routeCommand(),     pathCommand(),
        compareCommand(), auditCommand(),  crowdCommand(),    walkCommand(),   territoryCommand(), buildCommand(),
        initCommand(),    importCommand(), reimportCommand(), exportCommand(), mergeCommand(),     diffCommand(),
    };
}

} // namespace navkiln::cli
