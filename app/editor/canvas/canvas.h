#pragma once

#include "app/editor/canvas/map_view.h"
#include "app/editor/tools/tool.h"
#include "app/render/painters/entry_painter.h"

namespace navkiln {

/// A map view that hands the mouse to the chosen tool.
class Canvas : public MapView {
    Q_OBJECT

public:
    explicit Canvas(OpenLevel& open);

protected:
    /// Whether the chosen tool shows under the pointer.
    virtual bool usesTool() const { return true; }
    /// Whether the selected entry is marked.
    virtual bool showsSelection() const { return false; }

    /// The drag that a press starts; by default the tool's. Absent when it starts none.
    virtual std::optional<Drag> startDrag(const Pointer& pointer);
    /// Draws the answers that lie between the cells and the markers.
    virtual void paintAnswers(QPainter& painter) = 0;
    /// Draws what stays above everything, such as legends.
    virtual void paintFront(QPainter& painter) = 0;
    /// Absent while the pointer is elsewhere.
    const std::optional<Pointer>& pointer() const { return pointer_; }

    void paintOver(QPainter& painter) final;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void trackPointer(QPointF position, Qt::KeyboardModifiers modifiers);
    void takeTool();
    void abandonDrag();

    EntryPainter entries_;
    std::unique_ptr<Tool> tool_;
    std::optional<Drag> drag_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
};

} // namespace navkiln
