#pragma once

#include "app/editor/style/theme.h"

#include <QSettings>

namespace navkiln {

/// What the editor remembers from one run to the next.
QSettings preferences();

Theme rememberedTheme();
void rememberTheme(Theme theme);

/// The latest first.
QStringList recentFiles();
/// Keeps the first few.
void rememberRecentFiles(const QStringList& paths);

} // namespace navkiln
