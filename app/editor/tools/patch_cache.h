#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"

namespace navkiln {

/// The patch under the pointer, for the fill and the wand. One can have millions of cells, so a preview's is found in
/// the background and kept while the pointer stays in it.
class PatchCache {
public:
    explicit PatchCache(OpenLevel& open);

    /// The cell alone until its patch is known.
    CellSet soFar(Cell cell);
    CellSet whole(Cell cell) const;

private:
    void forget();
    /// The layer whose tiles bound a patch as terrain does; empty for none.
    std::string boundingLayer() const;

    OpenLevel& open_;
    CellSet patch_;
    std::optional<Cell> asked_;
    LatestJob job_;
};

} // namespace navkiln
