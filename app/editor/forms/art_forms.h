#pragma once

#include "app/editor/forms/form.h"

// The rows, after the name, of the entries that have a look.

namespace navkiln {

void fillTerrainForm(Form& form, EntryBinder<Terrain> terrain);
void fillTilesetForm(Form& form, EntryBinder<Tileset> tileset);
void fillLayerForm(Form& form, EntryBinder<TileLayer> layer);

} // namespace navkiln
