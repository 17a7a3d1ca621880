#pragma once

#include "app/editor/document/open_level.h"

#include <QPainter>

namespace navkiln {

struct Pointer {
    Cell cell; ///< May be off the map.
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    Qt::MouseButton button = Qt::NoButton; ///< Set on a press.
    Point point;                           ///< The position in the plane.
    double zoom = 1;
};

/// What happens between a press and its release. It shows its changes as a gesture of the document, which the canvas
/// cancels if the drag is abandoned; so a drag has nothing to undo itself.
struct Drag {
    /// The pointer is in another cell, or other modifiers are held.
    std::function<void(const Pointer&)> move;
    std::function<void()> finish;
    std::function<void(QPainter&, const Viewport&)> preview; ///< May be empty.
    bool followsPixels = false;                              ///< `move` is also called within a cell.
};

/// Lives while it is the chosen tool, and outlives its drags.
class Tool {
public:
    explicit Tool(OpenLevel& open) : open_(open) {}
    virtual ~Tool() = default;

    /// Absent when the press starts no drag.
    virtual std::optional<Drag> press(const Pointer& pointer) = 0;
    /// Shows what a press would do.
    virtual void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) = 0;
    /// Shows what it can take hold of, wherever the pointer is.
    virtual void paintGrips(QPainter& /*painter*/, const Viewport& /*view*/) const {}
    virtual Qt::CursorShape cursor(const Pointer& /*pointer*/) const { return Qt::ArrowCursor; }

protected:
    OpenLevel& open() const { return open_; }
    const Level& level() const { return open_.level(); }
    const Choices& choices() const { return open_.choices(); }

private:
    OpenLevel& open_;
};

} // namespace navkiln
