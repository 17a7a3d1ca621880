#pragma once

class QWidget;

namespace navkiln {

/// Shows the manual, which is compiled in, in a window of its own. A second call raises that window.
void showManual(QWidget& parent);

} // namespace navkiln
