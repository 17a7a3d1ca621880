#pragma once

#include "app/editor/tools/tool.h"
#include "core/level/edits/handles.h"

namespace navkiln {

/// A tool for things that lie on the map. A press on one that it can take selects it and drags it.
class EntryTool : public Tool {
public:
    /// It takes entries of one section, or of any.
    explicit EntryTool(OpenLevel& open, std::optional<Section> section = {}) : Tool(open), section_(section) {}

    std::optional<Drag> press(const Pointer& pointer) override;
    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override;
    void paintGrips(QPainter& painter, const Viewport& view) const override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;

protected:
    /// For a press on a cell of the map that has nothing to take.
    virtual std::optional<Drag> startPlacing(const Pointer& pointer);
    virtual void previewPlacing(QPainter& /*painter*/, const Viewport& /*view*/, const Pointer& /*pointer*/) {}
    virtual std::optional<Handle> handleUnder(const Pointer& pointer) const;

    /// Moves a handle with the pointer, as more of the current gesture. `onClick` runs instead if it never moves.
    std::optional<Drag> dragHandle(const Handle& handle, const QString& description,
                                   const std::function<void()>& onClick = {}) const;

private:
    /// Moves all the selected markers. A click that does not move selects only the one under it.
    Drag dragSelection(const Handle& held) const;
    /// Stretches the selected marker by a side or corner, as stretchMarker() names them.
    Drag dragGrip(Cell pull) const;
    /// Null unless it takes markers, and one is selected.
    const Marker* stretchable() const;
    std::optional<Cell> gripUnder(const Pointer& pointer) const;

    std::optional<Section> section_;
};

} // namespace navkiln
