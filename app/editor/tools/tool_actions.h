#pragma once

#include "app/editor/actions/actions.h"

namespace navkiln {

void addEditActions(MenuAndBar to, Actions& actions);
void addToolActions(MenuAndBar to, Actions& actions);

} // namespace navkiln
