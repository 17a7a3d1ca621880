#pragma once

#include "app/editor/tools/tool.h"
#include "app/render/map_renderer.h"

namespace navkiln {

/// Up to this many cells, a drag shows its real result as it goes. A larger one shows an outline until it ends.
constexpr std::size_t mostLiveCells = 1 << 16;

/// A tool that paints the chosen terrain, tiles or stamp. A right click picks what is under the pointer, and a right
/// drag takes a stamp.
class PaintTool : public Tool {
public:
    using Tool::Tool;

    std::optional<Drag> press(const Pointer& pointer) final;

protected:
    virtual std::optional<Drag> startPainting(const Pointer& pointer) = 0;

    /// Paints the cells, with a stamp repeated from `grip`. Throws EditRefused.
    virtual void cover(Level& level, const CellSet& cells, Cell grip) const;
    /// Shows what cover() would do.
    virtual void previewCover(QPainter& painter, const Viewport& view, const CellSet& cells, Cell grip);
    /// Names what is painted, for the undo step.
    virtual QString describe(const QString& verb) const;

    /// Null while a terrain or edges are painted.
    const Stamp* stamp() const;
    /// The terrain that erasing leaves.
    int ground() const;
    /// Where the stamp lies when its grip is on the cell.
    Motion placementAt(Cell grip) const;
    /// Draws, half seen, what a change would make of some cells.
    void previewChange(QPainter& painter, const Viewport& view, const CellSet& cells, const Document::Change& change);
    void drawMirrorLines(QPainter& painter, const Viewport& view) const;

private:
    std::optional<Drag> startPicking(Cell from);
    void pick(Cell cell);

    MapRenderer renderer_;
    mutable Stamp tiles_;
    mutable int ground_ = 0;
    mutable int groundStep_ = -1;
};

} // namespace navkiln
