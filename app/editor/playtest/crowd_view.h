#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/playtest/crowd_player.h"
#include "app/render/painters/crowd_painter.h"

namespace navkiln {

/// A crowd on the map. A click moves its goal or works a door, unless the chosen tool has the mouse.
class CrowdView : public Canvas {
    Q_OBJECT

public:
    /// The player outlives this.
    CrowdView(OpenLevel& open, CrowdPlayer& player);

    void setPainting(bool painting) { isPainting_ = painting; }
    void setCongestionShown(bool shown);

protected:
    bool usesTool() const override { return isPainting_; }
    std::optional<Drag> startDrag(const Pointer& pointer) override;
    const QImage& withSprites(const QImage& cells, const Viewport& view) override;
    void paintAnswers(QPainter& painter) override;
    void paintFront(QPainter& painter) override;

private:
    void showFrame();

    CrowdPlayer& player_;
    CrowdPainter units_;
    QImage picture_;
    bool isPainting_ = false;
    bool isCongestionShown_ = true;
};

} // namespace navkiln
