#pragma once

#include "resources/painter/sketch.h"

// Plants and stones, each drawn around a point. A seed chooses one of many likenesses.

namespace navkiln::painter {

constexpr QRgb leafGreen = 0x5b9a57;
constexpr QRgb timber = 0xa87b4b;

void drawCrown(Sketch& sketch, QPointF centre, double radius, QRgb color, int seed);
void drawTree(Sketch& sketch, QRgb color, int seed);
void drawPine(Sketch& sketch, QPointF centre, double radius);
void drawBoulder(Sketch& sketch, QPointF centre, double radius, int seed);
void drawPeak(Sketch& sketch, QPointF centre, double radius, int seed);
void drawHill(Sketch& sketch, QPointF foot, double radius);
void drawTuft(Sketch& sketch, QPointF foot, double height, QRgb color);
void drawFlowers(Sketch& sketch, QRgb petals, int seed);

} // namespace navkiln::painter
