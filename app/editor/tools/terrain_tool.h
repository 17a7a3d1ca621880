#pragma once

#include "app/editor/tools/tool.h"
#include "core/level/cell_set.h"

namespace navkiln {

/// A tool that paints the chosen terrain. A right click picks the terrain under the pointer.
class TerrainTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) final;

protected:
    virtual std::unique_ptr<Drag> startPainting(const Pointer& pointer) = 0;

    /// Adds to the document's gesture.
    void paint(const CellSet& cells) const;
    void finishPainting(const QString& verb) const;
    void previewCells(QPainter& painter, const Viewport& view, const CellSet& cells) const;
};

} // namespace navkiln
