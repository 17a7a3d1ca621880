#pragma once

// What a level may hold, in its own file and in a game's.

namespace navkiln {

constexpr int maxTerrains = 255;
constexpr double minTerrainCost = 0.01;
constexpr double maxTerrainCost = 1000;
constexpr int maxAgentSize = 64;
constexpr double maxLinkCost = 1e9;
constexpr double maxScale = 1e6;
constexpr double maxWeight = 1000;

} // namespace navkiln
