#pragma once

#include "app/editor/canvas/canvas.h"
#include "core/level/cell_set.h"

#include <QTimer>

namespace navkiln {

/// The main canvas of a tab: the chosen overlay, the pinned routes, their legends and the selected entry.
class EditCanvas : public Canvas {
    Q_OBJECT

public:
    explicit EditCanvas(OpenLevel& open);

protected:
    void paintAnswers(QPainter& painter) override;
    void paintFront(QPainter& painter) override;

private:
    void reveal(const std::vector<Cell>& cells);

    CellSet revealed_;
    QTimer revealTimer_;
};

} // namespace navkiln
