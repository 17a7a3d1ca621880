#pragma once

#include <QMainWindow>

namespace navkiln {

/// Lets the designer find one of the window's enabled actions by typing, and runs it.
void searchActions(QMainWindow& window);

} // namespace navkiln
