#pragma once

#include "app/editor/document/open_level.h"

#include <QWidget>

namespace navkiln {

/// Adds an entry as an undo step, and selects it.
void addAndSelect(OpenLevel& open, Section section);

/// Removes an entry as an undo step, and says what else had to go with it.
void removeAndReport(OpenLevel& open, const EntryRef& entry);

/// Lays out a panel: its view, over a row of small buttons.
void layOutPanel(QWidget* panel, QWidget* view, std::initializer_list<QWidget*> buttons);

} // namespace navkiln
