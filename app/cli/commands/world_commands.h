#pragma once

#include "app/cli/command.h"
#include "core/world/world.h"

// What the commands for a level do when they are given a world.

namespace navkiln::cli {

Exit describeWorld(const World& world, const Arguments& arguments);
Exit findJourney(const World& world, const Arguments& arguments);
Exit exportWorld(const World& world, const Arguments& arguments);
Exit compareWorlds(const Arguments& arguments);

/// Throws UsageError for the first that was given.
void refuseForWorld(const Arguments& arguments, std::initializer_list<const char*> options);

} // namespace navkiln::cli
