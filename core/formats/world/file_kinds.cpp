#include "core/formats/world/file_kinds.h"

#include "core/formats/files.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace navkiln {
namespace {

FileKind kindOfJson(QFile& file) {
    QByteArray bytes = file.size() <= maxFileBytes ? file.readAll() : QByteArray();
    const QJsonObject root = QJsonDocument::fromJson(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes).object();
    const auto has = [&](const char* key) {
        return root.isEmpty() ? bytes.contains('"' + QByteArray(key) + '"') : root.contains(key);
    };
    return has("navkiln_world")                ? FileKind::World
           : root.contains("navkiln")          ? FileKind::Level
           : has("orientation") || has("defs") ? FileKind::Map
           : has("navkiln")                    ? FileKind::Level
                                               : FileKind::Other;
}

/// It is lenient, so that a file with a fault is read and reported, and not passed over.
QStringList topLevelKeysOf(QFile& file) {
    static const QRegularExpression keyLine(R"(^[\x{FEFF}\x{FFFD}]*( *)(?:\{\s*)?["']?(\w+)["']?\s*:)",
                                            QRegularExpression::MultilineOption);
    constexpr qint64 headBytes = 1 << 20;
    QByteArray bytes = file.read(headBytes);
    std::ranges::replace(bytes, '\r', '\n');
    erase(bytes, '\0'); // Without its zeros, UTF-16 shows its keys too.
    const QString head = QString::fromUtf8(bytes);
    QStringList keys;
    std::optional<qsizetype> indent;
    for (const QRegularExpressionMatch& line : keyLine.globalMatch(head)) {
        indent = indent.value_or(line.capturedLength(1));
        if (line.capturedLength(1) <= *indent) {
            keys << line.captured(2);
        }
    }
    return keys;
}

class PatternSearch {
public:
    QStringList run(const QString& folder, const QStringList& parts) {
        search(folder, parts, 0);
        return {found_.begin(), found_.end()};
    }

private:
    QStringList entries(const QString& folder, const QString& name, QDir::Filters kinds) {
        const QStringList names =
            QDir(folder).entryList({name}, kinds | QDir::NoDotAndDotDot | QDir::CaseSensitive, QDir::NoSort);
        searched_ += names.size() + 1;
        if (searched_ > mostFilesSearched) {
            throw TextError(0, "searches more than " + std::to_string(mostFilesSearched) + " files and folders");
        }
        return names;
    }

    void search(const QString& folder, const QStringList& parts, qsizetype at) {
        if (!seen_.emplace(folder, at).second) {
            return;
        }
        const QDir here(folder);
        const bool isLast = at + 1 == parts.size();
        if (parts[at] == "**") {
            search(folder, parts, at + 1);
            // A link to a folder could lead round in a circle.
            for (const QString& name : entries(folder, "*", QDir::Dirs | QDir::NoSymLinks)) {
                search(here.filePath(name), parts, at);
            }
            return;
        }
        for (const QString& name : isPattern(parts[at]) && !here.exists(parts[at])
                                       ? entries(folder, parts[at], isLast ? QDir::Files : QDir::Dirs)
                                       : QStringList(parts[at])) {
            if (const QString path = QDir::cleanPath(here.filePath(name)); !isLast) {
                search(path, parts, at + 1);
            } else if (QFileInfo(path).isFile()) {
                found_.insert(path);
            }
        }
    }

    std::set<QString> found_;
    std::set<std::pair<QString, qsizetype>> seen_;
    qsizetype searched_ = 0;
};

} // namespace

FileKind kindOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "world") {
        return FileKind::TiledWorld;
    }
    if (suffix == "tmx" || suffix == "tmj" || suffix == "ldtk") {
        return FileKind::Map;
    }
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return FileKind::Level; // Whose reader says why it cannot be read.
    }
    if (suffix == "json") {
        return kindOfJson(file);
    }
    const QStringList keys = topLevelKeysOf(file);
    // A mapping has `terrains` too.
    return keys.contains("navkiln_world") || (keys.contains("levels") && keys.contains("start")) ? FileKind::World
           : keys.contains("navkiln") ||
                   (keys.contains("terrains") && (keys.contains("grid") || keys.contains("cells")))
               ? FileKind::Level
               : FileKind::Other;
}

bool isPattern(const QString& path) {
    return path.contains('*') || path.contains('?') || path.contains('[');
}

QStringList filesMatching(const QString& folder, const QString& pattern) {
    const QString path = QString(pattern).replace('\\', '/');
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    if (parts.isEmpty() || parts.back() == "**") {
        parts << "*";
    }
    if (parts.size() > deepestPattern) {
        throw TextError(0, "has more than " + counted(deepestPattern, "part"));
    }
    return PatternSearch().run(path.startsWith('/') ? "/" : folder, parts);
}

} // namespace navkiln
