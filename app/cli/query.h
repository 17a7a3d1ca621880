#pragma once

#include "app/cli/command.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

// The options that the commands which ask about one level share. Readers throw UsageError and UnknownName.

namespace navkiln::cli {

/// LEVEL, then `own`, then --agent and --closed.
std::vector<Parameter> agentParameters(std::vector<Parameter> own);
/// The same, then --heuristic and --scale.
std::vector<Parameter> queryParameters(std::vector<Parameter> own);

/// A marker's name or X,Y on the map.
Area areaOf(const Arguments& arguments, const std::string& option, const Level& level);
/// The same, for text that was given to the option.
Area areaNamed(const std::string& text, const std::string& option, const Level& level);

/// Where a path from --from to --to begins and ends.
std::pair<Cell, Cell> endsOf(const Arguments& arguments, const Level& level, const CostGrid& grid);

/// The level as --agent meets it with the --closed doors shut.
CostGrid gridOf(const Arguments& arguments, const Level& level);

/// The level's `search`, with --heuristic and --scale in place of its own.
SearchSettings searchOf(const Arguments& arguments, const Level& level);

/// "No path from [0, 0] to [3, 4]", with the cause when an end is blocked.
std::string noPathLine(const CostGrid& grid, Cell from, Cell to);

} // namespace navkiln::cli
