#include "core/formats/tiled/own_additions.h"

#include "core/formats/mapping/source_object.h"
#include "core/formats/text.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/parse.h"
#include "core/level/objects.h"

#include <QCryptographicHash>

#include <set>

namespace navkiln::tiled {
namespace {

/// Exported properties, with the plain values that were changed, added or removed in Tiled.
Property withEdits(Property own, const Property& inTiled) {
    if (!own.absent() && own.kind != Property::Kind::Map) {
        return own;
    }
    std::erase_if(own.items, [&](const Property& item) {
        const bool wasWritten =
            item.key != ownProperty && (item.kind == Property::Kind::Plain || item.kind == Property::Kind::Quoted);
        return wasWritten && std::ranges::count(inTiled.items, item.key, &Property::key) == 0;
    });
    for (const Property& item : inTiled.items) {
        own.kind = Property::Kind::Map;
        const auto known = std::ranges::find(own.items, item.key, &Property::key);
        if (known == own.items.end()) {
            own.items.push_back(item);
        } else if (known->text != item.text) {
            *known = item;
        }
    }
    return own;
}

void placeOwnMarker(Marker& marker, const MapObject& object, const TileSprite* sprite, const Level& map) {
    const Topology topology = map.grid.topology;
    const QPointF half(0.5, 0.5);
    if (object.standsUpright && sprite != nullptr) {
        const QPointF foot(object.box.center().x() - 1.0 * sprite->offset.x / map.view.tileWidth,
                           object.box.bottom() - 1.0 * sprite->offset.y / map.view.tileHeight);
        marker.at = cellUnder(topology, foot - QPointF(marker.size.x / 2.0, marker.size.y) + half);
        return;
    }
    const bool isArea = !object.outline.empty() && object.box.width() + object.box.height() > 2.1;
    marker.cover(CellRect::spanning(cellUnder(topology, isArea ? object.box.topLeft() + half : object.foot),
                                    cellUnder(topology, isArea ? object.box.bottomRight() - half : object.foot)));
    marker.size = {std::min(marker.size.x, maxGridSide), std::min(marker.size.y, maxGridSide)};
}

} // namespace

std::string artHash(std::span<const std::uint32_t> ids) {
    // Tiled may renumber tilesets, so this hashes where the tiles change and not what they are.
    QByteArray changes;
    for (std::size_t index = 1; index < ids.size(); ++index) {
        changes += ids[index] == ids[index - 1] ? '0' : '1';
    }
    return QCryptographicHash::hash(changes, QCryptographicHash::Sha1).first(8).toHex().toStdString();
}

void readOwnEntries(const Fields& map, const QJsonObject& properties, SourceMap& source) {
    QJsonObject others = properties;
    const std::string text = others.take(ownProperty).toString().toStdString();
    source.level.properties = others.isEmpty() ? Property() : propertyOfJson(others);
    if (text.empty()) {
        return;
    }
    try {
        source.exported = {yaml::readEntries(yaml::parse(splitLines(text)), QFileInfo(map.file()).absoluteDir())};
    } catch (const TextError& error) {
        map.fail("the property `navkiln` is damaged at its line " + std::to_string(error.line) + ": " + error.what());
    }
    Level& own = source.exported->level;
    own.properties = withEdits(own.properties, source.level.properties);
    Source& record = own.source ? *own.source : own.source.emplace();
    std::set<std::string> recorded;
    for (const auto& [key, name] : record.markers) {
        recorded.insert(name);
    }
    for (const Marker& marker : own.markers) {
        if (!recorded.contains(marker.name)) {
            record.markers[objectKey(objectOfMarker(marker))] = marker.name;
        }
    }
    record.layers.clear();
    for (const TileLayer& layer : own.tileLayers) {
        record.layers[layer.name] = layer.name;
    }
}

void takeOwnCosts(const TilesetTable& tilesets, const Project& project, SourceMap& source) {
    for (const TilesetEntry& entry : tilesets.entries()) {
        for (const auto& [id, tile] : entry.index < 0 ? entry.tiles : std::map<int, Fields>()) {
            const std::optional<Terrain> inTiled = entry.featureOf(id, project).reading.terrain;
            if (Terrain* own = inTiled ? findNamed(source.exported->level.terrains, inTiled->name) : nullptr;
                own != nullptr && own->cost != inTiled->cost) {
                own->cost = inTiled->cost;
                source.exported->recosted.push_back(own->name);
            }
        }
    }
}

void takeOwnMarkers(std::vector<MapObject>& objects, const SourceMap& source) {
    const Level& own = source.exported->level;
    std::map<QString, const Marker*> markers;
    for (const Marker& marker : own.markers) {
        markers[QString::fromStdString(marker.name)] = &marker;
    }
    for (MapObject& object : objects) {
        const Marker* known = markers.contains(object.traits.name) ? markers.at(object.traits.name) : nullptr;
        // A marker with no class is written with its kind for one, and a class may have that name too.
        const std::string type = object.traits.classes.value(0).toStdString();
        const bool isOnlyKind = known != nullptr && known->className.empty() && type == nameOf(known->kind);
        const ObjectClass* objectClass = isOnlyKind ? nullptr : findNamed(own.classes, type);
        const auto kind = objectClass == nullptr ? parseName<MarkerKind>(type)
                          : known != nullptr     ? known->kind
                                                 : objectClass->kind;
        if (known == nullptr && !kind) {
            continue;
        }
        Marker marker = known != nullptr
                            ? *known
                            : Marker{object.traits.name.isEmpty() ? nameOf(*kind) : object.traits.name.toStdString()};
        Property inTiled = object.properties;
        std::erase_if(inTiled.items, [&](const Property& item) {
            return item.key == "class" && kind && object.traits.property(u"class") == nullptr;
        });
        marker.className = objectClass != nullptr ? objectClass->name : "";
        marker.properties = withFieldsFromText(own, marker, withEdits(marker.properties, inTiled));
        marker.kind = kind.value_or(MarkerKind::Point);
        marker.key = marker.kind == MarkerKind::Key && (known == nullptr || known->kind != MarkerKind::Key)
                         ? marker.name
                         : marker.key;
        placeOwnMarker(marker, object, spriteOf(own, marker), source.level);
        object.own = std::move(marker);
    }
}

void takeOwnFence(const MapObject& object, SourceMap& source) {
    const QString className = object.traits.classes.value(0);
    const Bar bar = className == fenceClass(Bar::Nothing)    ? Bar::Nothing
                    : className == fenceClass(Bar::Entering) ? Bar::Entering
                                                             : Bar::Both;
    for (const Shape& shape : object.outline) {
        for (const Fence& side : sidesCrossed(source.level.grid.topology, shape, source.level.grid.bounds())) {
            source.exported->fences.push_back({side.cell, side.side, bar});
        }
    }
}

} // namespace navkiln::tiled
