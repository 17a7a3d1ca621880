#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/finding_explanation.h"
#include "app/render/painters/route_lines.h"
#include "core/level/cell_set.h"

#include <QTimer>

namespace navkiln {

/// The main canvas of a tab: the chosen overlay, the pinned routes, their legends and the selected entry.
class EditCanvas : public Canvas {
    Q_OBJECT

public:
    explicit EditCanvas(OpenLevel& open);

    const FindingExplanation& explanation() const { return explanation_; }

protected:
    bool showsSelection() const override { return true; }
    void keyPressEvent(QKeyEvent* event) override;
    void paintAnswers(QPainter& painter) override;
    void paintFront(QPainter& painter) override;

private:
    void reveal(const std::vector<Cell>& cells);

    /// None while a finding's walk is shown, which they would be mistaken for.
    std::span<const RouteLine> shownRoutes() const;
    void bringIntoView(CellRect cells);

    FindingExplanation explanation_;
    CellSet revealed_;
    QTimer revealTimer_;
};

} // namespace navkiln
