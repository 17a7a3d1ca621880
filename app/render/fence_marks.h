#pragma once

#include "app/render/sprite.h"
#include "app/render/viewport.h"

#include <span>

namespace navkiln {

/// Pale lines with a dark edge, so that they read on any art. One-way sides are yellow, and point the way through.
void drawFences(const Sprite::Surface& surface, const Viewport& view, const Level& level);

/// The same for a few, such as a tool's preview.
void drawFences(QPainter& painter, const Viewport& view, std::span<const Fence> fences);

/// Marks sides with a broad, translucent line.
void drawSides(QPainter& painter, const Viewport& view, std::span<const Fence> sides, QRgb color);

} // namespace navkiln
