#pragma once

#include "app/editor/document/open_level.h"

class QWidget;

namespace navkiln {

/// Starts a bake. If the level has a goal and nothing to bake, it first offers a field to that goal.
void bakeOrOfferField(OpenLevel& open, QWidget* parent);

} // namespace navkiln
