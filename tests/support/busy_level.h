#pragma once

#include "core/level/level.h"

#include <random>

namespace navkiln::test {

inline constexpr std::array renamedSections{Section::Terrains, Section::Agents, Section::Markers, Section::Doors,
                                            Section::Links,    Section::Fields, Section::Routes,  Section::Checks};

/// A random level with an entry of every kind that is searched, and often with problems.
Level busyLevel(std::mt19937& random, Topology topology);

/// Renames a random entry of the section, so that it may also sort differently.
void renameOne(std::mt19937& random, Level& level, Section section);

/// Sets one thing that a search reads to a random value, which may be the one that it had.
void editNavigation(std::mt19937& random, Level& level);

} // namespace navkiln::test
