#include "core/formats/mapping/source_object.h"
#include "core/formats/tiled/map_draft.h"
#include "core/formats/tiled/own_additions.h"
#include "core/level/entries.h"
#include "core/level/objects.h"

#include <set>

namespace navkiln::tiled {
namespace {

class MarkerWriter {
public:
    explicit MarkerWriter(MapDraft& draft) : draft_(draft), toObjects_(draft.geometry().objectsToPlane.inverted()) {
        for (Element* layer : layersTagged(draft.map, "objectgroup")) {
            std::ranges::copy(layersTagged(*layer, "object"), std::back_inserter(objects_));
        }
        for (const Marker& marker : draft.level.markers) {
            markers_.emplace(marker.name, &marker);
        }
    }

    void write() {
        // In an infinite map, the origin has moved instead.
        for (Element* object :
             draft_.map.number(u"infinite") == 0 && draft_.shift != Cell() ? objects_ : std::vector<Element*>()) {
            move(*object, {}, draft_.shift);
        }
        std::map<std::string, const Marker*> originals;
        for (const Marker& marker : draft_.original.level.markers) {
            originals.emplace(marker.name, &marker);
        }
        for (const auto& [key, name] : draft_.original.markerNames) {
            update(key, *originals.at(name));
        }
        removeUntagged(draft_.map);
        writeOwnMarkers();
        const std::set<std::string> used = markersInUse(draft_.level);
        std::erase_if(draft_.own.markers, [&](const Marker& marker) {
            return unchanged_.contains(marker.name) && !used.contains(marker.name);
        });
        if (draft_.own.source) {
            std::erase_if(record_, [&](const auto& entry) {
                return unchanged_.contains(entry.second) && !used.contains(entry.second);
            });
            draft_.own.source->markers = record_;
        }
    }

private:
    void writeOwnMarkers() {
        std::map<std::string, std::vector<Element>> byLayer;
        for (const Marker& marker : draft_.level.markers) {
            if (!fromObjects_.contains(marker.name)) {
                byLayer[marker.layer].push_back(objectOf(marker));
            }
        }
        std::vector<ObjectLayer> layers{{}};
        layers.insert(layers.end(), draft_.level.objectLayers.begin(), draft_.level.objectLayers.end());
        for (const ObjectLayer& layer : layers) {
            const ObjectLayer* original = findNamed(draft_.original.level.objectLayers, layer.name);
            for (Element* group :
                 original != nullptr ? layersTagged(draft_.map, "objectgroup") : std::vector<Element*>()) {
                if (group->get(u"name").toStdString() == layer.name) {
                    updateProperties(*group, original->properties, layer.properties);
                }
            }
            if (!byLayer.contains(layer.name)) {
                continue;
            }
            std::vector<Element>& all = draft_.map.children;
            const auto isCover = [&](const Element& child) {
                return !layer.below.empty() && child.tag == "layer" && child.get(u"name").toStdString() == layer.below;
            };
            Element& group =
                *all.insert(std::ranges::find_if(all, isCover),
                            draft_.newLayer("objectgroup",
                                            layer.name.empty() ? "Navkiln markers" : QString::fromStdString(layer.name),
                                            role::markers));
            updateProperties(group, {}, layer.properties);
            if (!layer.visible || layer.locked) {
                group.setNumber("visible", layer.visible ? 1 : 0);
                group.setNumber("locked", layer.locked ? 1 : 0);
            }
            std::ranges::move(byLayer[layer.name], std::back_inserter(group.children));
        }
    }

    /// Makes the object a tile object, where Tiled can draw the sprite as it is here. Returns whether it can.
    bool showAsTile(Element& object, const Marker& marker) const {
        const Level& level = draft_.level;
        const TileSprite* sprite = spriteOf(level, marker);
        // The map's own tilesets may align their objects otherwise.
        if (sprite == nullptr || sprite->block != Cell{1, 1} || sprite->rotation != 0 || isHex(level.grid.topology) ||
            draft_.view.isometric || findNamed(draft_.original.level.tilesets, sprite->tileset) != nullptr) {
            return false;
        }
        const Tileset& tileset = *findNamed(level.tilesets, sprite->tileset);
        const Pixels own = level.view.hasTileSize() ? Pixels{tileset.tileWidth, tileset.tileHeight}
                                                    : Pixels{draft_.view.tileWidth, draft_.view.tileHeight};
        const Pixels size = sprite->size != Pixels() ? sprite->size : own;
        const QPointF foot = positionOf(marker.at, QPointF(marker.size.x / 2.0, marker.size.y) - QPointF(0.5, 0.5));
        const unsigned flips = (sprite->flipsAcross ? Tile::Horizontal : 0) | (sprite->flipsDown ? Tile::Vertical : 0);
        object.set("gid",
                   QString::number(draft_.idOf(Tile(indexOfNamed(level.tilesets, tileset.name), sprite->tile, flips))));
        object.setNumber("x", foot.x() + sprite->offset.x - size.x / 2.0);
        object.setNumber("y", foot.y() + sprite->offset.y);
        object.setNumber("width", size.x);
        object.setNumber("height", size.y);
        return true;
    }

    QPointF positionOf(Cell cell, QPointF offset = {}) const {
        return toObjects_.map(planeCentre(draft_.level.grid.topology, cell) + offset);
    }

    void move(Element& object, Cell from, Cell to) const {
        const QPointF by = positionOf(to) - positionOf(from);
        object.setNumber("x", object.number(u"x") + by.x());
        object.setNumber("y", object.number(u"y") + by.y());
    }

    void update(const std::string& key, const Marker& original) {
        // A level of the first release knows its objects by name alone, and has an area's middle for its marker.
        const auto& names = draft_.level.source->markers;
        const bool isByName = !names.contains(key);
        const auto known = names.find(isByName ? original.name : key);
        if (known == names.end()) {
            return;
        }
        Element& object = *objects_[draft_.original.markerObjects.at(original.name)];
        if (!markers_.contains(known->second)) {
            object.tag.clear();
            return;
        }
        const Marker& marker = *markers_.at(known->second);
        Marker before = original;
        before.at = before.at + draft_.shift;
        if (marker.at != before.at && !(isByName && before.box().contains(marker.at))) {
            move(object, before.at, marker.at);
        }
        const bool isPlainBox = object.number(u"width") > 0 && object.number(u"rotation") == 0 && !object.has(u"gid");
        if (!isByName && marker.size != before.size && isPlainBox) {
            const QPointF growth = positionOf(marker.at + marker.size) - positionOf(marker.at + before.size);
            object.setNumber("width", object.number(u"width") + growth.x());
            object.setNumber("height", object.number(u"height") + growth.y());
        }
        SourceObject recorded = objectOfKey(key);
        // Re-importing numbers repeated names in its own order, which is no rename.
        if (marker.name != recorded.name && !marker.name.starts_with(recorded.name + "-")) {
            object.set("name", QString::fromStdString(recorded.name = marker.name));
        }
        updateObjectProperties(object, original.properties, withFieldsAsText(draft_.level, marker));
        if (!marker.className.empty()) {
            object.set(object.has(u"class") ? "class" : "type", QString::fromStdString(marker.className));
        }
        recorded.at = marker.at;
        int copy = 1;
        while (!record_.emplace(objectKey(recorded, copy), marker.name).second) {
            ++copy;
        }
        fromObjects_.insert(marker.name);
        if (marker == before) {
            unchanged_.insert(marker.name);
        }
    }

    /// A marker has its object's class among its properties.
    static void updateObjectProperties(Element& object, Property before, Property after) {
        const auto takeClass = [](Property& properties) {
            const auto found = std::ranges::find(properties.items, "class", &Property::key);
            const std::string name = found == properties.items.end() ? "" : found->text;
            std::erase_if(properties.items, [](const Property& item) { return item.key == "class"; });
            return QString::fromStdString(name);
        };
        const QString attribute = object.has(u"class") ? "class" : "type";
        if (Property probe = before; takeClass(probe) == object.get(attribute)) {
            if (const QString value = takeClass(after); value != takeClass(before) && !value.isEmpty()) {
                object.set(attribute, value);
            }
        }
        updateProperties(object, before, after);
    }

    Element objectOf(const Marker& marker) {
        Element object{
            "object",
            {{"id", draft_.takeId("nextobjectid")},
             {"name", QString::fromStdString(marker.name)},
             {"type", QString::fromStdString(marker.className.empty() ? nameOf(marker.kind) : marker.className)}}};
        updateProperties(object, {}, withFieldsAsText(draft_.level, marker));
        if (showAsTile(object, marker)) {
            return object;
        }
        const QPointF half = marker.isArea() ? QPointF(0.5, 0.5) : QPointF();
        const QRectF box(positionOf(marker.at, -half), positionOf(marker.at + marker.size - Cell{1, 1}, half));
        object.setNumber("x", box.x());
        object.setNumber("y", box.y());
        if (marker.isArea()) {
            object.setNumber("width", box.width());
            object.setNumber("height", box.height());
        } else {
            object.add({"point"});
        }

        return object;
    }

    MapDraft& draft_;
    QTransform toObjects_;
    std::vector<Element*> objects_;
    std::map<std::string, const Marker*> markers_;
    std::set<std::string> fromObjects_;
    std::set<std::string> unchanged_; ///< The map alone gives them again.
    std::map<std::string, std::string> record_;
};

} // namespace

void writeMarkers(MapDraft& draft) {
    MarkerWriter(draft).write();
}

} // namespace navkiln::tiled
