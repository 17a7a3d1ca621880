#pragma once

#include "app/render/viewport.h"

#include <QColor>
#include <QLineF>

#include <functional>

namespace navkiln {

/// Which of a level's entries a view shows, and where their names go.
struct EntryLayout {
    struct Label {
        std::string name;
        QRectF box;
        QRgb color = 0;
    };

    /// Indices in the level, the most important first.
    std::vector<int> markers;
    std::vector<int> areas; ///< Markers whose cells are tinted.
    std::vector<int> doors;
    std::vector<int> links;
    std::vector<int> portals;
    std::vector<Label> labels;
    std::vector<QPointF> halos; ///< On the selected entry's cells.

    /// In view, but left out.
    std::size_t hiddenMarkers = 0;
    std::size_t hiddenAreas = 0;
    std::size_t hiddenLinks = 0;
    std::size_t hiddenNames = 0; ///< Of the entries that are shown, in a level that is thinned out.
};

/// The size of a name's label.
using LabelSize = std::function<QSizeF(const std::string&)>;

/// Thins out markers and links so that they do not hide the map. The selected entry comes first, then spawns and goals.
/// No label covers a marker or another label.
EntryLayout layOutEntries(const Viewport& view, QRectF area, const Level& level,
                          const std::optional<EntryRef>& selected, const LabelSize& labelSize);

/// How far from its centre a marker's badge reaches, in pixels.
double markerRadius(const Viewport& view);
QPointF markerCentre(const Viewport& view, const Marker& marker);

/// The part of a line that lies in the area, from 0 at its start to 1 at its end; absent if there is none.
std::optional<std::pair<double, double>> partWithin(QLineF line, QRectF area);

} // namespace navkiln
