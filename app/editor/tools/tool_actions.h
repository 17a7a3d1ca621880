#pragma once

#include "app/editor/actions/actions.h"

namespace navkiln {

void addEditActions(Places to, Actions& actions);
void addToolActions(Places to, Actions& actions);

} // namespace navkiln
