#include "app/editor/exchange/feature_list.h"

#include "app/editor/forms/typed_values.h"
#include "app/editor/style/icons.h"
#include "app/render/text.h"
#include "app/render/tile_art.h"

#include <QHeaderView>

namespace navkiln {

FeatureList::FeatureList() {
    setObjectName("features");
    setHeaderLabels({"In the map", "Terrain", "Cost"});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setIconSize({24, 24});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 95);
    header()->resizeSection(2, 65);
}

void FeatureList::showSource(const SourceMap& source) {
    clear();
    source_ = &source;
    features_ = source.features;
    std::ranges::stable_sort(features_, {},
                             [](const Feature& feature) { return std::pair(feature.key.kind, feature.tile.bits()); });
    features_.insert(features_.begin(), {restFeature, {usualTerrain("floor")}});
    TileArt art;
    art.use(source.level);
    for (const Feature& feature : features_) {
        const QString name = text(feature.key.name);
        const bool isRest = feature.key == restFeature;
        auto* item = new QTreeWidgetItem(this, {isRest ? capitalised(name) : name == " " ? "space" : name});
        QPixmap swatch(iconSize());
        swatch.fill(feature.color ? QColor(*feature.color) : Qt::transparent);
        item->setIcon(0, feature.key.kind == FeatureKind::Layers ? icon("layers")
                         : feature.tile.empty()                  ? swatch
                                                : QPixmap::fromImage(art.image(feature.tile, iconSize())));
    }
}

void FeatureList::showTerrains(const Mapping& mapping, const Level& level) {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const std::string name = terrainOf(features_[row], mapping);
        const Terrain* terrain = findNamed(level.terrains, name);
        topLevelItem(row)->setText(1, text(name));
        topLevelItem(row)->setText(2, terrain != nullptr ? costText(terrain->cost) : QString());
    }
}

std::vector<Feature> FeatureList::selectedFeatures() const {
    std::vector<Feature> selected;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        selected.push_back(features_[index.row()]);
    }
    return selected;
}

void FeatureList::selectAt(Cell cell) {
    FeatureKey key = restFeature;
    for (const FeatureLayer& featureLayer : source_->featureLayers) {
        if (featureLayer.features.width() > 0 && featureLayer.features.at(cell) != 0) {
            key = source_->feature(featureLayer.features.at(cell)).key;
        }
    }
    setCurrentItem(topLevelItem(static_cast<int>(std::ranges::find(features_, key, &Feature::key) - features_.begin())),
                   0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollToItem(currentItem());
}

} // namespace navkiln
