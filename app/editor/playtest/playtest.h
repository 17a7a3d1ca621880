#pragma once

#include "app/editor/canvas/map_view.h"

#include <QTabWidget>

namespace navkiln {

/// The pages that try a level out. Each works only while it is shown.
class Playtest : public QTabWidget {
    Q_OBJECT

public:
    explicit Playtest(OpenLevel& open);

    /// The view that zooming and fitting act on.
    MapView& leadingView() const;
};

} // namespace navkiln
