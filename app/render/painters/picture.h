#pragma once

#include "app/render/map_renderer.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/painters/route_lines.h"

#include <QImage>

namespace navkiln {

constexpr int maxPictureSide = 16384;

struct PictureOptions {
    MapLook look;
    OverlayRequest overlay;
    std::vector<std::string> routes;
    bool entries = true; ///< Markers, doors and links.
    bool legends = true;
    double cellPixels = 0;             ///< 0: 32, or fewer to keep a large map within 4096 pixels.
    std::optional<Overlay> ownOverlay; ///< In place of the one that `overlay` asks for.
    std::vector<Legend> moreLegends;
    std::function<void(QPainter&, const Viewport&)> paintMore; ///< Draws under the markers; may be empty.
};

/// A level as the editor's canvas shows it, with the legends in a strip below. It needs a QGuiApplication for its text.
/// Throws Error when a side would pass maxPictureSide.
QImage drawPicture(const Level& level, const PictureOptions& options);

} // namespace navkiln
