#include "app/editor/tools/patch_cache.h"

#include "core/level/edits/figures.h"

namespace navkiln {

PatchCache::PatchCache(OpenLevel& open) : open_(open) {
    QObject::connect(&open, &OpenLevel::levelChanged, &job_, [this] { forget(); });
    QObject::connect(&open, &OpenLevel::choicesChanged, &job_, [this] { forget(); });
}

CellSet PatchCache::soFar(Cell cell) {
    if (patch_.contains(cell)) {
        return patch_;
    }
    if (std::exchange(asked_, cell) != cell) {
        job_.start([level = open_.level(), layer = boundingLayer(),
                    cell](StopToken) { return patchAt(level, cell, findNamed(level.tileLayers, layer)); },
                   [this](CellSet patch) {
                       patch_ = std::move(patch);
                       emit open_.previewChanged();
                   });
    }
    return CellSet(std::span(&cell, 1));
}

CellSet PatchCache::whole(Cell cell) const {
    const Level& level = open_.level();
    return patch_.contains(cell) ? patch_ : patchAt(level, cell, findNamed(level.tileLayers, boundingLayer()));
}

void PatchCache::forget() {
    job_.cancel();
    patch_ = {};
    asked_.reset();
}

std::string PatchCache::boundingLayer() const {
    const Material material = open_.choices().material;
    return material == Material::Tiles || material == Material::Edges ? open_.choices().layer : std::string();
}

} // namespace navkiln
