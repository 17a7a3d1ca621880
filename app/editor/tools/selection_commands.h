#pragma once

#include "app/editor/document/open_level.h"

namespace navkiln {

// Those that need a selection do nothing without one.

/// The selected cells with all that is on them or, if there are none, the selected markers.
void copySelection(OpenLevel& open);
void cutSelection(OpenLevel& open);

/// Copies the selected markers, one cell further on, and selects the copies.
void duplicateMarkers(OpenLevel& open);

void removeSelectedMarkers(OpenLevel& open);
/// Erases the selected cells' terrain and tiles.
void clearSelectedCells(OpenLevel& open, const QString& description);
/// Puts the clipboard's cells on the brush or, `inPlace`, straight where they were taken from.
/// Markers that were copied alone go under the pointer.
void pasteCells(OpenLevel& open, bool inPlace);

/// Turns the selected cells while a selection tool is in hand, and the brush's tiles or stamp otherwise.
void turnSelectionOrStamp(OpenLevel& open, Symmetry turn);

/// Removes an entry as an undo step, and says what else had to go with it.
void removeAndReport(OpenLevel& open, const EntryRef& entry);

/// Moves all that is on the cells or, if that is chosen, one layer's tiles. Throws EditRefused.
void moveAsChosen(Level& level, const Choices& choices, const CellSet& cells, const Motion& motion, int ground);

} // namespace navkiln
