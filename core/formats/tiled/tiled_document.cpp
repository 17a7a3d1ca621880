#include "core/formats/tiled/tiled_document.h"

#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/formats/tiled/json_form.h"

namespace navkiln::tiled {
namespace {

bool isJson(const std::string& text, const QString& path) {
    const std::string_view start = trimmed(withoutByteOrderMark(text));
    return start.empty() || start.starts_with('{') || isJsonName(path);
}

QJsonValue plainValue(const QJsonValue& value) {
    QJsonArray items;
    for (const auto& item : value.toArray()) {
        items.append(plainValue(item.isObject() ? item.toObject()["value"] : QJsonValue(item)));
    }
    QJsonObject members = value.toObject();
    for (const QString& key : members.keys()) {
        members[key] = plainValue(members[key]);
    }
    return value.isArray() ? items : value.isObject() ? members : value;
}

} // namespace

bool isJsonName(const QString& path) {
    return QDir::match("*.json *.tmj *.tsj *.tj", QFileInfo(path).fileName());
}

Fields readDocument(const QString& path) {
    const std::string text = readFile(path);
    return isJson(text, path) ? Fields::parse(text, path)
                              : Fields(jsonOf(parseXml(text, path), JsonUse::Reading), path);
}

void findObjectLines(const QString& path, SourceMap& source) {
    if (!isJsonName(path)) {
        return;
    }
    // Tiled writes keys in order, and only a layer's name is followed by a member that starts with "o".
    static const QRegularExpression start(
        R"re("id"\s*:\s*(\d+)\s*,\s*"name"\s*:\s*"[^"]*"\s*,\s*(?!\s|"o(?:bjects|pacity|ffset)))re");
    const std::map<std::string, int> lines = linesOfCaptures(readFile(path), start);
    for (FeatureLayer& layer : source.featureLayers) {
        for (MapObject& object : layer.objects) {
            object.line = lines.contains(object.id) ? lines.at(object.id) : 0;
        }
    }
}

Element readMapElement(const QString& path) {
    const std::string text = readFile(path);
    return isJson(text, path) ? elementOf(Fields::parse(text, path).object()) : parseXml(text, path);
}

QJsonObject propertiesOf(const Fields& owner) {
    QJsonObject properties = owner.object()["properties"].toObject(); // As JSON had them before Tiled 1.2.
    for (const Fields& property : owner.list("properties")) {
        properties[property.object()["name"].toString()] = plainValue(property.object()["value"]);
    }
    return properties;
}

QJsonObject overlaid(QJsonObject under, const QJsonObject& over) {
    for (auto member = over.begin(); member != over.end(); ++member) {
        const bool isNested = member->isObject() && under.value(member.key()).isObject();
        under[member.key()] =
            isNested ? overlaid(under.value(member.key()).toObject(), member->toObject()) : QJsonValue(*member);
    }
    return under;
}

std::string classOf(const Fields& owner) {
    return owner.text(owner.text("type").empty() ? "class" : "type");
}

} // namespace navkiln::tiled
