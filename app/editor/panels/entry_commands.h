#pragma once

#include "app/editor/document/open_level.h"

namespace navkiln {

/// Shows an entry in the inspector. A terrain becomes the paint too, and a tile layer the one that is painted on.
void selectEntry(OpenLevel& open, const std::optional<EntryRef>& entry);

/// Adds an entry as an undo step, and selects it.
void addAndSelect(OpenLevel& open, Section section);

void duplicateAndSelect(OpenLevel& open, const EntryRef& entry);

} // namespace navkiln
