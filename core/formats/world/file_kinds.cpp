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
        if ((searched_ += names.size() + 1) > mostFilesSearched) {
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
    static const QRegularExpression topLevelKey(
        R"(^(?:\x{FEFF})?(?:\{\s*)?["']?(navkiln_world|navkiln|terrains|grid|cells)["']?\s*:)",
        QRegularExpression::MultilineOption);
    constexpr qint64 headBytes = 1 << 20;
    QStringList keys;
    for (const QRegularExpressionMatch& key :
         topLevelKey.globalMatch(QString::fromUtf8(file.read(headBytes).replace('\r', '\n')))) {
        keys << key.captured(1);
    }
    // A mapping has `terrains` too.
    return keys.contains("navkiln_world")                                               ? FileKind::World
           : keys.contains("navkiln") || (keys.contains("terrains") && keys.size() > 1) ? FileKind::Level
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
