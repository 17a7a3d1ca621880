#include "core/formats/tiled/tiled_document.h"

#include "core/base/spelling.h"
#include "core/formats/files.h"
#include "core/formats/text.h"

#include <QXmlStreamReader>

namespace navkiln::tiled {
namespace {

class XmlAsJson {
public:
    XmlAsJson(const std::string& text, const QString& path) : xml_(QByteArray::fromStdString(text)), path_(path) {}

    QJsonObject read() {
        QJsonObject root;
        if (xml_.readNextStartElement()) {
            const QString kind = xml_.name().toString();
            root = element(0);
            root["type"] = kind;
        }
        if (xml_.hasError()) {
            throw FileError(path_, static_cast<int>(xml_.lineNumber()),
                            "this is not whole XML: " + xml_.errorString().toStdString());
        }
        return root;
    }

private:
    QJsonObject element(int depth) {
        constexpr int deepest = 64;
        const QString kind = xml_.name().toString();
        QJsonObject object{{"#line", xml_.lineNumber()}};
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            object[attribute.name()] = attribute.value().toString();
        }
        if (depth > deepest) {
            xml_.raiseError("elements are nested more than 64 deep");
        }
        const bool holdsTiles = kind == "data" || kind == "chunk";
        std::map<QString, QJsonArray> lists;
        QString text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                text += xml_.text();
            } else if (xml_.isStartElement() && holdsTiles && xml_.name() == u"tile") {
                text += (xml_.attributes().hasAttribute("gid") ? xml_.attributes().value("gid").toString() : "0") + ',';
                xml_.skipCurrentElement();
            } else if (xml_.isStartElement()) {
                const QString name = xml_.name().toString();
                adopt(object, lists, kind, name, element(depth + 1));
            }
        }
        for (const auto& [name, list] : lists) {
            object[name] = list;
        }
        if (holdsTiles || (kind == "property" && !object.contains("value"))) {
            object[holdsTiles ? "data" : "value"] = text;
        }
        return object;
    }

    static void adopt(QJsonObject& parent, std::map<QString, QJsonArray>& lists, const QString& kind,
                      const QString& name, QJsonObject child) {
        if (kind != "tile" && (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")) {
            child["type"] = name == "layer" ? "tilelayer" : name;
            lists["layers"].append(child);
        } else if (kind != "template" &&
                   (name == "tileset" || name == "tile" || name == "object" || name == "chunk" || name == "property")) {
            lists[name == "property" ? "properties" : name + 's'].append(child);
        } else if (name == "data" || name == "properties") {
            for (auto member = child.begin(); member != child.end(); ++member) {
                if (name == "data" || member.key() != "#line") {
                    parent[member.key()] = member.value();
                }
            }
        } else if (name == "image") {
            parent["image"] = child["source"].toString();
            parent["transparentcolor"] = child["trans"].toString();
        } else if (name == "polygon" || name == "polyline") {
            for (const QString& point : child["points"].toString().split(' ', Qt::SkipEmptyParts)) {
                lists[name].append(QJsonObject{{"x", point.section(',', 0, 0)}, {"y", point.section(',', 1)}});
            }
        } else {
            parent[name] = name == "point" || name == "ellipse" || name == "capsule" ? QJsonValue(true) : child;
        }
    }

    QXmlStreamReader xml_;
    const QString& path_;
};

/// XML has every value as text.
QJsonValue typedValue(const Fields& property) {
    const std::string type = property.text("type");
    const QJsonValue value = property.object()["value"];
    if (type == "class" && !value.isObject()) {
        return propertiesOf(property);
    }
    if (type == "bool") {
        return property.flag("value");
    }
    const auto number =
        type == "int" || type == "float" || type == "object" ? parseNumber(property.text("value")) : std::nullopt;
    return number ? QJsonValue(*number) : value;
}

} // namespace

Fields readDocument(const QString& path) {
    const std::string text = readFile(path);
    const std::string_view start = trimmed(withoutByteOrderMark(text));
    const bool isJson =
        start.empty() || start.starts_with('{') || QDir::match("*.json *.tmj *.tsj *.tj", QFileInfo(path).fileName());
    return isJson ? Fields::parse(text, path) : Fields(XmlAsJson(text, path).read(), path);
}

QJsonObject propertiesOf(const Fields& owner) {
    QJsonObject properties = owner.object()["properties"].toObject(); // As JSON had them before Tiled 1.2.
    for (const Fields& property : owner.list("properties")) {
        properties[property.object()["name"].toString()] = typedValue(property);
    }
    return properties;
}

QJsonValue propertyNamed(const QJsonObject& properties, const char* name) {
    for (auto member = properties.begin(); member != properties.end(); ++member) {
        if (member.key().compare(name, Qt::CaseInsensitive) == 0) {
            return member.value();
        }
    }
    return QJsonValue::Undefined;
}

std::string classOf(const Fields& owner) {
    return owner.text(owner.text("type").empty() ? "class" : "type");
}

} // namespace navkiln::tiled
