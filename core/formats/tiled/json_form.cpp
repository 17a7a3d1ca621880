#include "core/formats/tiled/json_form.h"

#include "core/text/numbers.h"

#include <QJsonArray>
#include <QSet>

#include <map>
#include <span>

namespace navkiln::tiled {
namespace {

/// Elements that JSON has in a list, and the tag that XML wraps them in, if any.
struct ListForm {
    const char* tag;
    const char* member;
    const char* wrapper = nullptr;
};

constexpr std::array listForms{ListForm{"tileset", "tilesets"},
                               ListForm{"terrain", "terrains", "terraintypes"},
                               ListForm{"tile", "tiles"},
                               ListForm{"object", "objects"},
                               ListForm{"frame", "animation", "animation"},
                               ListForm{"wangset", "wangsets", "wangsets"},
                               ListForm{"wangcolor", "colors"},
                               ListForm{"wangtile", "wangtiles"},
                               ListForm{"chunk", "chunks"}};

/// A member of the JSON for each attribute of `<image>`.
constexpr std::array imageMembers{std::pair("source", "image"), std::pair("trans", "transparentcolor"),
                                  std::pair("width", "imagewidth"), std::pair("height", "imageheight")};

bool isLayerTag(const QString& tag) {
    return tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group";
}
bool isShapeFlag(const QString& tag) {
    return tag == "point" || tag == "ellipse" || tag == "capsule";
}

/// What is no number stays text, for the reader to refuse.
QJsonValue numberValue(const QString& text) {
    bool isWhole = false;
    const qint64 whole = text.toLongLong(&isWhole);
    const auto number = isWhole ? std::nullopt : parseNumber(text.toStdString());
    return isWhole ? QJsonValue(whole) : number ? QJsonValue(*number) : QJsonValue(text);
}

QJsonArray numberList(const QString& text) {
    QJsonArray numbers;
    for (const QString& item : text.split(',')) {
        if (!item.trimmed().isEmpty()) {
            numbers.append(numberValue(item.trimmed()));
        }
    }
    return numbers;
}

/// "0,,1,1": a gap is a corner with no terrain.
QJsonArray cornerList(const QString& text) {
    QJsonArray corners;
    for (const QString& item : text.split(',')) {
        corners.append(item.trimmed().isEmpty() ? QJsonValue(-1) : numberValue(item.trimmed()));
    }
    return corners;
}

QString valueText(const QJsonValue& value) {
    if (value.isArray()) {
        QStringList items;
        std::ranges::transform(value.toArray(), std::back_inserter(items),
                               [](const QJsonValue& item) { return valueText(item); });
        return items.join(',');
    }
    return value.isDouble() ? QString::fromStdString(exactText(value.toDouble())) : value.toVariant().toString();
}

QJsonValue attributeValue(const QString& name, const QString& text) {
    static const QSet<QString> numbers{"firstgid",
                                       "id",
                                       "gid",
                                       "x",
                                       "y",
                                       "width",
                                       "height",
                                       "rotation",
                                       "tilewidth",
                                       "tileheight",
                                       "spacing",
                                       "margin",
                                       "tilecount",
                                       "columns",
                                       "opacity",
                                       "offsetx",
                                       "offsety",
                                       "parallaxx",
                                       "parallaxy",
                                       "parallaxoriginx",
                                       "parallaxoriginy",
                                       "hexsidelength",
                                       "nextlayerid",
                                       "nextobjectid",
                                       "compressionlevel",
                                       "probability",
                                       "tile",
                                       "tileid",
                                       "duration",
                                       "pixelsize",
                                       "skewx",
                                       "skewy",
                                       "startx",
                                       "starty"};
    static const QSet<QString> flags{"infinite", "visible", "locked", "repeatx",   "repeaty",
                                     "wrap",     "bold",    "italic", "underline", "strikeout",
                                     "kerning",  "hflip",   "vflip",  "rotate",    "preferuntransformed"};
    return numbers.contains(name) ? numberValue(text)
           : flags.contains(name) ? QJsonValue(text == "1" || text.compare("true", Qt::CaseInsensitive) == 0)
           : name == "wangid"     ? QJsonValue(numberList(text))
           : name == "terrain"    ? QJsonValue(cornerList(text))
                                  : QJsonValue(text);
}

QJsonObject propertyJson(const Element& property);

QJsonValue propertyValue(const Element& property) {
    const QString type = property.get(u"type");
    const QString text = property.has(u"value") ? property.get(u"value") : property.text;
    if (type == "class") {
        QJsonObject members;
        for (const Element& member : property.child(u"properties") != nullptr ? property.child(u"properties")->children
                                                                              : std::vector<Element>()) {
            members[member.get(u"name")] = propertyValue(member);
        }
        return members;
    }
    if (type == "list") {
        QJsonArray items;
        std::ranges::for_each(property.children, [&](const Element& item) { items.append(propertyJson(item)); });
        return items;
    }
    return type == "bool"                                         ? attributeValue("visible", text)
           : type == "int" || type == "float" || type == "object" ? numberValue(text)
                                                                  : QJsonValue(text);
}

QJsonObject propertyJson(const Element& property) {
    QJsonObject object{{"type", "string"}};
    for (const auto& [name, value] : property.attributes) {
        object[name] = value;
    }
    object["value"] = propertyValue(property);
    return object;
}

class JsonMaker {
public:
    explicit JsonMaker(JsonUse use) : use_(use) {}

    QJsonObject make(const Element& element) const {
        QJsonObject object = use_ == JsonUse::File ? defaultsOf(element) : QJsonObject{{"#line", element.line}};
        for (const auto& [name, value] : element.attributes) {
            object[name] = attributeValue(name, value);
        }
        if (element.tag == "text" || (element.tag == "chunk" && !element.text.isEmpty())) {
            object[element.tag == "text" ? "text" : "data"] = element.text;
        }
        if (isLayerTag(element.tag)) {
            object["type"] = element.tag == "layer" ? "tilelayer" : element.tag;
        }
        std::map<QString, QJsonArray> lists;
        for (const Element& child : element.children) {
            adopt(object, lists, element.tag, child);
        }
        for (const auto& [name, list] : lists) {
            object[name] = list;
        }
        return object;
    }

private:
    static QJsonObject defaultsOf(const Element& element) {
        if (element.tag == "object" && !element.has(u"template")) {
            return {{"name", ""}, {"type", ""}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
        }
        if (element.tag == "tileset" && !element.has(u"source")) {
            return {{"margin", 0}, {"spacing", 0}};
        }
        if (!isLayerTag(element.tag)) {
            return element.tag == "map"
                       ? QJsonObject{{"infinite", false}, {"layers", QJsonArray()}, {"tilesets", QJsonArray()}}
                       : QJsonObject();
        }
        QJsonObject layer{{"name", ""}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}};
        if (element.tag == "objectgroup") {
            layer.insert("draworder", "topdown");
            layer.insert("objects", QJsonArray());
        }
        return layer;
    }

    void adoptData(QJsonObject& layer, const Element& data) const {
        const bool isPlain = use_ == JsonUse::File && data.get(u"encoding") != "base64";
        const auto dataOf = [&](const Element& part) {
            return isPlain ? QJsonValue(numberList(part.text)) : QJsonValue(part.text.trimmed());
        };
        for (const auto& [name, value] : isPlain ? decltype(data.attributes)() : data.attributes) {
            layer[name] = value;
        }
        QJsonArray chunks;
        for (const Element& part : data.children) {
            QJsonObject chunk = make(part);
            chunk["data"] = dataOf(part);
            chunks.append(chunk);
        }
        const bool isChunked = !chunks.isEmpty() || (data.text.isEmpty() && use_ == JsonUse::File);
        layer[isChunked ? "chunks" : "data"] = isChunked ? QJsonValue(chunks) : dataOf(data);
        if (use_ == JsonUse::Reading) {
            layer["#line"] = data.line;
        }
    }

    void adopt(QJsonObject& parent, std::map<QString, QJsonArray>& lists, const QString& owner,
               const Element& child) const {
        const auto form = std::ranges::find_if(listForms, [&](const ListForm& each) {
            return child.tag == (each.wrapper != nullptr ? each.wrapper : each.tag);
        });
        if (isLayerTag(child.tag) && owner != "tile") {
            lists["layers"].append(make(child));
        } else if (form != listForms.end() && owner != "template") {
            for (const Element& item : form->wrapper != nullptr ? std::span(child.children) : std::span(&child, 1)) {
                lists[form->member].append(make(item));
            }
        } else if (child.tag == "properties") {
            std::ranges::for_each(child.children,
                                  [&](const Element& property) { lists["properties"].append(propertyJson(property)); });
        } else if (child.tag == "data") {
            adoptData(parent, child);
        } else if (child.tag == "image") {
            parent["image"] = "";
            for (const auto& [attribute, member] : imageMembers) {
                if (const QString name = attribute; child.has(name)) {
                    parent[member] =
                        name == "trans" ? '#' + child.get(name).remove('#') : attributeValue(name, child.get(name));
                }
            }
        } else if (child.tag == "polygon" || child.tag == "polyline") {
            for (const QString& point : child.get(u"points").split(' ', Qt::SkipEmptyParts)) {
                lists[child.tag].append(QJsonObject{{"x", numberValue(point.section(',', 0, 0))},
                                                    {"y", numberValue(point.section(',', 1))}});
            }
        } else {
            parent[child.tag] = isShapeFlag(child.tag) ? QJsonValue(true) : make(child);
        }
    }

    JsonUse use_;
};

Element typedProperty(const QJsonObject& property, const char* tag) {
    const QString type = property["type"].toString();
    Element element = propertyElement(property["name"].toString(), property["value"]);
    element.tag = tag;
    if (!type.isEmpty() && type != "string") {
        element.set("type", type);
    }
    if (property.contains("propertytype")) {
        element.set("propertytype", property["propertytype"].toString());
    }
    return element;
}

Element makeElement(const QString& tag, QJsonObject object);

void takeProperties(Element& element, const QJsonValue& properties) {
    Element list{"properties"};
    const QJsonObject old = properties.toObject(); // As JSON had them before Tiled 1.2.
    for (auto member = old.begin(); member != old.end(); ++member) {
        list.add(propertyElement(member.key(), member.value()));
    }
    for (const auto& property : properties.toArray()) {
        list.add(typedProperty(property.toObject(), "property"));
    }
    if (!list.children.empty()) {
        element.add(std::move(list));
    }
}

void takeImage(Element& element, QJsonObject& object) {
    Element image{"image"};
    for (const auto& [attribute, member] : imageMembers) {
        if (const QString value = valueText(object.take(member)); !value.isEmpty()) {
            image.set(attribute, QString(attribute) == "trans" ? QString(value).remove('#') : value);
        }
    }
    if (image.has(u"source")) {
        element.add(std::move(image));
    }
}

void takeData(Element& element, QJsonObject& layer) {
    Element data{"data", {{"encoding", layer.take("encoding").toString("csv")}}};
    if (const QString compression = layer.take("compression").toString(); !compression.isEmpty()) {
        data.set("compression", compression);
    }
    data.text = valueText(layer.take("data"));
    for (const auto& item : layer.take("chunks").toArray()) {
        QJsonObject chunk = item.toObject();
        const QString text = valueText(chunk.take("data"));
        data.add(makeElement("chunk", chunk)).text = text;
    }
    element.add(std::move(data));
}

void takeLists(Element& element, QJsonObject& object) {
    for (const ListForm& form : listForms) {
        const QJsonArray items = object.take(form.member).toArray();
        Element& owner = form.wrapper != nullptr && !items.isEmpty() ? element.add({form.wrapper}) : element;
        for (const auto& item : items) {
            owner.add(makeElement(form.tag, item.toObject()));
        }
    }
    for (const auto& item : object.take("layers").toArray()) {
        const QString type = item.toObject()["type"].toString();
        element.add(makeElement(isLayerTag(type) ? type : "layer", item.toObject()));
    }
}

Element makeElement(const QString& tag, QJsonObject object) {
    Element element{tag};
    if (tag == "tileset") {
        object["tiles"] = tilesOf(object);
    }
    for (const char* old : {"propertytypes", "tileproperties", "tilepropertytypes"}) {
        object.remove(old);
    }
    if (isLayerTag(tag) || tag == "map" || tag == "tileset") {
        object.remove("type");
    }
    takeProperties(element, object.take("properties"));
    takeImage(element, object);
    if (tag == "layer") {
        takeData(element, object);
    }
    takeLists(element, object);
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString name = member.key();
        const QJsonValue value = member.value();
        if (name == "polygon" || name == "polyline") {
            QStringList points;
            std::ranges::transform(value.toArray(), std::back_inserter(points), [](const QJsonValue& point) {
                return valueText(point["x"]) + ',' + valueText(point["y"]);
            });
            element.add({name, {{"points", points.join(' ')}}});
        } else if (value.isObject() || isShapeFlag(name)) {
            element.children.resize(element.children.size() + (value != false ? 1 : 0),
                                    makeElement(name, value.toObject()));
        } else if (tag == "text" && name == "text") {
            element.text = value.toString();
        } else {
            element.set(name, value.isBool() ? (value.toBool() ? "1" : "0") : valueText(value));
        }
    }
    return element;
}

} // namespace

QJsonObject jsonOf(const Element& root, JsonUse use) {
    QJsonObject object = JsonMaker(use).make(root);
    object["type"] = root.tag;
    return object;
}

Element elementOf(const QJsonObject& map) {
    return makeElement("map", map);
}

QJsonArray tilesOf(const QJsonObject& tileset) {
    QJsonArray tiles = tileset["tiles"].toArray();
    const QJsonObject oldTiles = tileset["tiles"].toObject();
    const QJsonObject oldProperties = tileset["tileproperties"].toObject();
    QStringList ids = oldTiles.keys() + oldProperties.keys();
    ids.removeDuplicates();
    for (const QString& id : ids) {
        QJsonObject tile = oldTiles[id].toObject();
        tile["id"] = numberValue(id);
        tile["properties"] = oldProperties[id].toObject();
        tiles.append(tile);
    }
    return tiles;
}

Element propertyElement(const QString& name, const QJsonValue& value) {
    Element property{"property"};
    if (!name.isEmpty()) {
        property.set("name", name);
    }
    const bool isWhole = value.isDouble() && value.toDouble() == value.toInt();
    if (!value.isString()) {
        property.set("type", value.isObject()  ? "class"
                             : value.isArray() ? "list"
                             : value.isBool()  ? "bool"
                             : isWhole         ? "int"
                                               : "float");
    }
    if (value.isObject()) {
        takeProperties(property, value);
    } else if (value.isArray()) {
        for (const auto& item : value.toArray()) {
            property.add(typedProperty(item.toObject(), "item"));
        }
    } else {
        property.set("value", valueText(value));
    }
    return property;
}

} // namespace navkiln::tiled
