#pragma once

#include "app/editor/document/open_world.h"

#include <QWidget>

namespace navkiln {

/// Where the game starts, where it is won, and whether its levels join at their edges.
QWidget* makeGameSettings(OpenWorld& open);

} // namespace navkiln
