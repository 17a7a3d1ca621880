#pragma once

#include "core/level/art/meadow_sheet.h"
#include "resources/painter/sketch.h"

namespace navkiln::painter {

constexpr QRgb redTiles = 0xc46a50;
constexpr QRgb thatch = 0xd2ac5e;
constexpr QRgb slate = 0x6b83a3;
constexpr QRgb plaster = 0xf0e3c4;
constexpr QRgb masonry = 0xadb0b8;
constexpr QRgb doorway = 0x4d3d36;

/// These fill `bounds`, roof and shadow included, and want it at least 40 units wide.
void drawHouse(Sketch& sketch, const QRectF& bounds, QRgb roof, QRgb walls);
void drawTower(Sketch& sketch, const QRectF& bounds);

/// The origin is the building's top left.
void drawBuilding(Sketch& sketch, meadow::Building building);

} // namespace navkiln::painter
