#pragma once

#include "app/editor/forms/key_rows.h"

// The rows, after the name, of the entries that have a look.

namespace navkiln {

void fillTerrainForm(Form& form, KeyRows& rows, int index);
void fillTilesetForm(Form& form, KeyRows& rows, int index);
void fillLayerForm(Form& form, KeyRows& rows);

} // namespace navkiln
