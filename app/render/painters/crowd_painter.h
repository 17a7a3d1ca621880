#pragma once

#include "app/render/overlay.h"
#include "app/render/sprite.h"
#include "app/render/viewport.h"
#include "core/crowd/crowd.h"

namespace navkiln {

/// Draws units as sprites, which it keeps for the last size.
class CrowdPainter {
public:
    /// `view` is in the image's own pixels.
    void draw(QImage& target, const Viewport& view, std::span<const Unit> units, double radius, int agentSize);

private:
    enum Look : std::uint8_t { Walker, Opposed, Stranded, Leader, Guard, LookCount };

    void makeSprites(double pixels);

    double pixels_ = 0;
    std::array<Sprite, LookCount> sprites_;
};

/// Where units have lost time to each other.
Overlay congestionOverlay(const Crowd& crowd);

/// "60 of 67, 14.2 s": how many have arrived, and their mean time.
QString arrivalText(const Cohort& cohort);
QString routingTitle(Routing routing);

} // namespace navkiln
