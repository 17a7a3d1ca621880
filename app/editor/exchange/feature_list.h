#pragma once

#include "core/formats/mapping/mapping.h"

#include <QTreeWidget>

namespace navkiln {

/// The layers, tiles, values and colours of a source, each with its terrain.
class FeatureList : public QTreeWidget {
    Q_OBJECT

public:
    FeatureList();

    /// The source must outlive this, or the next call.
    void showSource(const SourceMap& source);
    void showTerrains(const Mapping& mapping, const Level& level);

    std::vector<Feature> selectedFeatures() const;
    /// Selects the topmost tile, value or shape on the cell.
    void selectAt(Cell cell);

private:
    const SourceMap* source_ = nullptr;
    std::vector<Feature> features_; ///< One for each row.
};

} // namespace navkiln
