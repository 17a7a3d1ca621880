#include "core/formats/tiled/map_draft.h"
#include "core/formats/tiled/own_additions.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <QDir>

namespace navkiln::tiled {
namespace {

/// Only what was changed is written, since a group around the layer may account for the rest.
void updateLayer(const MapDraft& draft, Element& element, const TileLayer& before, const TileLayer& layer) {
    if (layer.name != before.name) {
        element.set("name", QString::fromStdString(layer.name));
    }
    for (const auto& [name, old, now] :
         {std::tuple<const char*, double, double>("visible", before.visible, layer.visible),
          {"locked", before.locked, layer.locked},
          {"opacity", before.opacity, layer.opacity}}) {
        if (old != now) {
            element.setNumber(name, now);
        }
    }
    updateProperties(element, before.properties, layer.properties);
    if (layer.offset != before.offset) {
        element.setNumber("offsetx", element.number(u"offsetx") + layer.offset.x - before.offset.x);
        element.setNumber("offsety", element.number(u"offsety") + layer.offset.y - before.offset.y);
    }
    if (layer.tiles != before.tiles ||
        entryNames(draft.level, Section::Tilesets) != entryNames(draft.original.level, Section::Tilesets) ||
        before.tiles.width() == 0) {
        draft.setTiles(element, [&](Cell cell) { return draft.idOf(layer.tiles.at(cell)); });
    }
}

} // namespace

void writePictures(MapDraft& draft) {
    const bool hasOriginal = !draft.original.level.terrains.empty();
    std::erase_if(draft.own.pictures, [&](const Picture& picture) { return hasOriginal && picture.isImported; });
    const QPointF origin = draft.geometry().screenToPlane.inverted().map(planeCentre(draft.level.grid.topology, {})) -
                           QPointF(draft.view.tileWidth, draft.view.tileHeight) / 2;
    std::size_t sprites = 0;
    // From the last, since each goes straight after its tile layer.
    for (auto picture = draft.own.pictures.rbegin(); picture != draft.own.pictures.rend(); ++picture) {
        picture->isImported = false;
        if (picture->sprite) {
            ++sprites;
            continue;
        }
        Element layer = draft.newLayer("imagelayer", QString::fromStdString(picture->name), role::art);
        for (const auto& [name, value] : {std::pair<const char*, double>("offsetx", origin.x() + picture->corner.x),
                                          {"offsety", origin.y() + picture->corner.y},
                                          {"opacity", picture->opacity},
                                          {"visible", picture->visible},
                                          {"repeatx", picture->repeatsAcross},
                                          {"repeaty", picture->repeatsDown}}) {
            layer.setNumber(name, value);
        }
        layer.add({"image",
                   {{"source",
                     QFileInfo(draft.path).absoluteDir().relativeFilePath(QString::fromStdString(picture->image))}}});
        std::vector<Element>& all = draft.map.children;
        const auto below = std::ranges::find_if(all, [&](const Element& child) {
            return picture->above.empty() ? child.has(u"id")
                                          : child.tag == "layer" && child.get(u"name").toStdString() == picture->above;
        });
        all.insert(below == all.end() || picture->above.empty() ? below : below + 1, std::move(layer));
    }
    if (sprites > 0) {
        draft.notes.push_back("Tiled will not show " + counted(sprites, "picture") +
                              " of tiles off the grid. An import brings them back.");
    }
    const auto placesIn = [](const Level& level) {
        std::vector<std::tuple<int, int, bool, double>> places;
        for (const Picture& picture : level.pictures) {
            places.resize(places.size() + (picture.isImported ? 1 : 0),
                          {picture.corner.x, picture.corner.y, picture.visible, picture.opacity});
        }
        return places;
    };
    if (hasOriginal && !placesIn(draft.level).empty() && placesIn(draft.level) != placesIn(draft.original.level)) {
        draft.notes.emplace_back(
            "Changes to the map's image layers and tile objects are left out. Make them in Tiled.");
    }
}

void writeTileLayers(MapDraft& draft) {
    const std::vector<TileLayer>& originals = draft.original.level.tileLayers;
    const std::vector<TileLayer>& layers = draft.level.tileLayers;
    std::vector<std::optional<Element>> written(layers.size());
    std::vector<Element*> places;
    const std::vector<Element*> elements = layersTagged(draft.map, "layer");
    for (std::size_t old = 0; old < originals.size(); ++old) {
        const auto& names = draft.level.source->layers;
        const auto name = names.find(originals[old].name);
        if (const int index = indexOfNamed(layers, name == names.end() ? "" : name->second); index >= 0) {
            updateLayer(draft, written[index].emplace(*elements[old]), originals[old], layers[index]);
            places.push_back(elements[old]);
        } else {
            elements[old]->tag.clear();
        }
    }
    // The map's own layers take its places in the level's order. Each new one follows the one below it.
    std::vector<std::pair<QString, Element>> added;
    auto slot = places.begin();
    QString below;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (written[index]) {
            below = written[index]->get(u"id");
            **slot++ = *std::move(written[index]);
        } else {
            Element element = draft.newLayer("layer", QString::fromStdString(layers[index].name), nullptr);
            updateLayer(draft, element, {layers[index].name}, layers[index]);
            added.emplace_back(std::exchange(below, element.get(u"id")), std::move(element));
        }
    }
    removeUntagged(draft.map);
    for (auto& [after, element] : added) {
        const auto isOrHolds = [&id = after](Element& child) {
            const std::vector<Element*> inside =
                child.tag == "layer" ? std::vector{&child} : layersTagged(child, "layer");
            return std::ranges::any_of(inside,
                                       [&](const Element* layer) { return id.isEmpty() || layer->get(u"id") == id; });
        };
        const auto found = std::ranges::find_if(draft.map.children, isOrHolds);
        draft.map.children.insert(found == draft.map.children.end() || after.isEmpty() ? found : found + 1,
                                  std::move(element));
    }
}

} // namespace navkiln::tiled
