#pragma once

#include "app/editor/document/open_level.h"

#include <QWidget>

namespace navkiln {

// Each asks what it needs to, and reports what goes wrong.

/// Absent if the designer cancelled, or the file could not be read. With `existing`, it imports into that again.
std::optional<Level> importWithDialog(QWidget& parent, const QString& path, std::optional<Level> existing = {});
/// As one undo step.
void reimportWithDialog(QWidget& parent, OpenLevel& open);
/// A picture shows what the canvas does.
void exportWithDialog(QWidget& parent, OpenLevel& open);
/// A .nav file for each level, with its unsaved edits.
void exportWithDialog(QWidget& parent, OpenWorld& open);

/// For a file dialog: levels and all that can be imported.
QString openableFilter();

} // namespace navkiln
