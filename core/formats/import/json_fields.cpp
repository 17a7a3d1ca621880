#include "core/formats/import/json_fields.h"

#include "core/base/spelling.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/text/numbers.h"

#include <QJsonDocument>

namespace navkiln {

Fields Fields::parse(const std::string& text, const QString& file) {
    const std::string_view body = withoutByteOrderMark(text);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArrayView(body).toByteArray(), &error);
    if (!document.isObject()) {
        const auto line = static_cast<int>(std::ranges::count(body.substr(0, error.offset), '\n')) + 1;
        throw FileError(file, line,
                        trimmed(body).empty() ? "the file is empty"
                        : document.isArray()  ? "this is a JSON list, not a map"
                        : !isUtf8(body) || body.find('\0') != std::string_view::npos
                            ? "this is not UTF-8 text; save the file with the encoding UTF-8"
                            : "this is not valid JSON: " + error.errorString().toStdString());
    }
    return {document.object(), file};
}

std::string Fields::text(const char* key) const {
    return object_[key].toVariant().toString().toStdString();
}

double Fields::number(const char* key, double absent) const {
    constexpr double largest = 1e10;
    const auto value = !has(key)                 ? absent
                       : object_[key].isDouble() ? object_[key].toDouble()
                                                 : parseNumber(trimmed(text(key)));
    if (!value || std::abs(*value) > largest) {
        fail("`" + std::string(key) + "` must be a number of at most " + exactText(largest) + ", not " +
             shown(text(key)));
    }
    return *value;
}

int Fields::whole(const char* key, int lowest, int highest, std::optional<int> absent) const {
    if (!has(key) && !absent) {
        fail("`" + std::string(key) + "` is missing");
    }
    const double value = number(key, absent.value_or(0));
    if (value != std::floor(value) || value < lowest || value > highest) {
        fail("`" + std::string(key) + "` must be a whole number from " + std::to_string(lowest) + " to " +
             std::to_string(highest) + ", not " + shown(text(key)));
    }
    return static_cast<int>(value);
}

bool Fields::flag(const char* key, bool absent) const {
    return has(key) ? text(key) == "1" || sameIgnoringCase(text(key), "true") : absent;
}

QString Fields::path(const char* key) const {
    return resolvedPath(QFileInfo(file_).absoluteDir(), object_[key].toString());
}

std::vector<Fields> Fields::list(const char* key) const {
    std::vector<Fields> items;
    for (const auto& item : object_[key].toArray()) {
        items.emplace_back(item.toObject(), file_);
    }
    return items;
}

void Fields::fail(const std::string& cause) const {
    const std::string name = text(has("__identifier") ? "__identifier" : "name");
    throw FileError(file_, object_["#line"].toInt(), (name.empty() ? "" : "in " + shown(name) + ", ") + cause);
}

std::map<std::string, int> linesOfCaptures(const std::string& text, const QRegularExpression& pattern) {
    const QString whole = QString::fromStdString(text);
    std::map<std::string, int> lines;
    qsizetype line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(whole)) {
        line += QStringView(whole).sliced(counted, match.capturedStart() - counted).count(u'\n');
        counted = match.capturedStart();
        lines.try_emplace(match.captured(1).toStdString(), static_cast<int>(line));
    }
    return lines;
}

Property propertyOfJson(const QJsonValue& value, const QString& key) {
    using Kind = Property::Kind;
    Property property{.key = key.toStdString()};
    if (value.isObject()) {
        property.kind = Kind::Map;
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            property.items.push_back(propertyOfJson(member.value(), member.key()));
        }
    } else if (value.isArray()) {
        property.kind = Kind::List;
        for (const auto& item : value.toArray()) {
            property.items.push_back(propertyOfJson(item));
        }
    } else if (!value.isNull() && !value.isUndefined()) {
        property.kind = value.isString() ? Kind::Quoted : Kind::Plain;
        property.text = value.isDouble() ? exactText(value.toDouble()) : value.toVariant().toString().toStdString();
    }
    return property;
}

} // namespace navkiln
