#pragma once

#include "core/level/property.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>

namespace navkiln {

/// An object in another tool's JSON, or an XML element in that form, with the file that it came from. Numbers and flags
/// may be text. Whatever finds a member of the wrong kind throws FileError.
class Fields {
public:
    Fields(QJsonObject object, QString file) : object_(std::move(object)), file_(std::move(file)) {}

    /// Throws FileError.
    static Fields parse(const std::string& text, const QString& file);

    const QJsonObject& object() const { return object_; }
    const QString& file() const { return file_; }

    bool has(const char* key) const { return !object_[key].isUndefined() && !object_[key].isNull(); }
    std::string text(const char* key) const;
    double number(const char* key, double absent = 0) const;
    int whole(const char* key, int lowest, int highest, std::optional<int> absent = {}) const;
    bool flag(const char* key, bool absent = false) const;
    /// Absolute; it is relative to this file's folder.
    QString path(const char* key) const;

    Fields child(const char* key) const { return {object_[key].toObject(), file_}; }
    std::vector<Fields> list(const char* key) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    QJsonObject object_;
    QString file_;
};

/// For each text that the pattern captures, the line of its first match. Qt's JSON keeps no lines.
std::map<std::string, int> linesOfCaptures(const std::string& text, const QRegularExpression& pattern);

Property propertyOfJson(const QJsonValue& value, const QString& key = {});

} // namespace navkiln
