#pragma once

#include "app/editor/forms/form.h"

namespace navkiln {

/// Adds the rows that edit the level itself.
void fillLevelForm(Form& form);

void fillSearchForm(Form& form);

} // namespace navkiln
