#include "core/formats/tiled/map_draft.h"

#include "core/formats/tiled/json_form.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/text/numbers.h"

namespace navkiln::tiled {
namespace {

bool isPlain(const Property& property) {
    return property.key != ownProperty &&
           (property.kind == Property::Kind::Plain || property.kind == Property::Kind::Quoted);
}

QJsonValue valueOf(const Property& property) {
    const auto number = property.kind == Property::Kind::Plain ? parseNumber(property.text) : std::nullopt;
    const bool isFlag = property.kind == Property::Kind::Plain && (property.text == "true" || property.text == "false");
    return isFlag                                          ? QJsonValue(property.text == "true")
           : number && exactText(*number) == property.text ? QJsonValue(*number)
                                                           : QString::fromStdString(property.text);
}

} // namespace

std::uint32_t MapDraft::idOf(Tile tile) const {
    return tile.empty() ? 0 : (firstIds[tile.tileset()] + tile.index()) | reversedFlips(tile.flips()) << 28U;
}

QString MapDraft::takeId(const QString& counter) {
    QString id = map.get(counter);
    map.setNumber(counter, map.number(counter) + 1);
    return id;
}

Element MapDraft::newLayer(const QString& tag, const QString& name, const char* role) {
    Element layer{tag, {{"id", takeId("nextlayerid")}, {"name", name}}};
    if (tag == "layer") {
        layer.add({"data", {{"encoding", "base64"}, {"compression", "zlib"}}});
    }
    // A game's loader may know only the encoding that the game's maps have.
    if (const std::vector<Element*> others = layersTagged(map, "layer"); tag == "layer" && !others.empty()) {
        layer.children.back().attributes = others.front()->ownChild("data").attributes;
    }
    if (role != nullptr) {
        setProperty(layer, ownProperty, role);
    }
    return layer;
}

void MapDraft::setTiles(Element& layer, const std::function<std::uint32_t(Cell)>& idAt) const {
    const GridShape& grid = level.grid;
    layer.setNumber("width", grid.width);
    layer.setNumber("height", grid.height);
    Element& data = layer.ownChild("data");
    const auto encoded = [&](CellRect cells) {
        std::vector<std::uint32_t> ids;
        forEachCell(cells, [&](Cell cell) { ids.push_back(grid.contains(cell - origin) ? idAt(cell - origin) : 0); });
        return encodeIds(ids, cells.width(), data.get(u"encoding"), data.get(u"compression"));
    };
    data.children.clear();
    const bool isInfinite = map.number(u"infinite") != 0;
    data.text = isInfinite ? QString() : encoded(grid.bounds());
    constexpr int chunk = 16;
    for (int y = origin.y & -chunk; isInfinite && y < origin.y + grid.height; y += chunk) {
        for (int x = origin.x & -chunk; x < origin.x + grid.width; x += chunk) {
            data.add({"chunk",
                      {{"x", QString::number(x)},
                       {"y", QString::number(y)},
                       {"width", QString::number(chunk)},
                       {"height", QString::number(chunk)}},
                      {},
                      encoded({x, y, x + chunk, y + chunk})});
        }
    }
}

std::vector<Element*> layersTagged(Element& map, const QString& tag) {
    std::vector<Element*> found;
    for (Element& child : map.children) {
        if (child.tag == tag) {
            found.push_back(&child);
        }
        if (child.tag == "group") {
            std::ranges::copy(layersTagged(child, tag), std::back_inserter(found));
        }
    }
    return found;
}

void removeUntagged(Element& element) {
    std::erase_if(element.children, [](const Element& child) { return child.tag.isEmpty(); });
    std::ranges::for_each(element.children, removeUntagged);
}

void setProperty(Element& owner, const QString& name, const QJsonValue& value) {
    std::vector<Element>& properties = owner.ownChild("properties").children;
    const auto known =
        std::ranges::find_if(properties, [&](const Element& property) { return property.get(u"name") == name; });
    Element property = propertyElement(name, value);
    if (known == properties.end()) {
        properties.push_back(std::move(property));
        return;
    }
    // A file, a colour or a float stays one.
    const QString type = known->get(u"type");
    const bool fits = value.isString()
                          ? type == "file" || type == "color" || type.isEmpty()
                          : value.isDouble() && (type == "float" || type == "object" || type == property.get(u"type"));
    if (fits) {
        known->set("value", property.get(u"value"));
        known->text.clear();
    } else {
        *known = std::move(property);
    }
}

void updateProperties(Element& owner, const Property& before, const Property& after) {
    const auto find = [](const Property& properties, const std::string& key) {
        const auto found = std::ranges::find(properties.items, key, &Property::key);
        return found == properties.items.end() ? nullptr : &*found;
    };
    for (const Property& item : after.kind == Property::Kind::Map ? after.items : std::vector<Property>()) {
        if (const Property* old = find(before, item.key); isPlain(item) && (old == nullptr || old->text != item.text)) {
            setProperty(owner, QString::fromStdString(item.key), valueOf(item));
        }
    }
    for (const Property& item : before.items) {
        if (find(after, item.key) == nullptr && owner.child(u"properties") != nullptr) {
            std::erase_if(owner.ownChild("properties").children,
                          [&](const Element& property) { return property.get(u"name").toStdString() == item.key; });
        }
    }
}

} // namespace navkiln::tiled
