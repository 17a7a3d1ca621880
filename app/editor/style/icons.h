#pragma once

#include "core/check/finding.h"

#include <QColor>
#include <QIcon>

namespace navkiln {

/// An icon of resources/icons, drawn at any size in `color` or, without one, in the theme's text colour.
QIcon icon(const QString& name, QColor color = {});

QIcon severityIcon(Severity severity);
QIcon sectionIcon(Section section);
QIcon markerIcon(MarkerKind kind);
QIcon okIcon();

} // namespace navkiln
