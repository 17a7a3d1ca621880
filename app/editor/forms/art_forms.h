#pragma once

#include "app/editor/forms/key_rows.h"

// The rows, after the name, of the entries that have a look.

namespace navkiln {

void fillTerrainForm(Form& form, KeyRows& rows, int index);
void fillTilesetForm(Form& form, KeyRows& rows, int index);
void fillLayerForm(Form& form, KeyRows& rows);
void fillPictureForm(Form& form, KeyRows& rows, int index);

/// Makes the tiles that are picked a terrain's art, and says if it took them for a layout of edges. Throws EditRefused.
void usePickedTiles(OpenLevel& open, Level& level, const std::string& terrain);

} // namespace navkiln
