#pragma once

#include "app/editor/forms/form.h"

namespace navkiln {

/// Adds the rows that edit an entry of the form's level.
void fillEntryForm(Form& form, const EntryRef& entry);

} // namespace navkiln
