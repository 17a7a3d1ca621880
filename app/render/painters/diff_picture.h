#pragma once

#include "core/check/level_diff.h"

#include <QImage>

namespace navkiln {

/// The new version of a level with its changes marked. It needs a QGuiApplication.
QImage diffPicture(const Level& after, const LevelDiff& diff);

} // namespace navkiln
