#include "core/formats/import/importers.h"

#include "core/formats/files.h"
#include "core/formats/text.h"

#include <QDir>

namespace navkiln {

namespace {

/// LDtk can save a project as `.json`, as Tiled can a map.
bool isLdtkJson(const QString& path) {
    QFile file(path);
    const QByteArray text =
        path.endsWith(".json", Qt::CaseInsensitive) && file.size() <= maxFileBytes && file.open(QIODevice::ReadOnly)
            ? file.readAll()
            : QByteArray();
    return text.contains(R"("defs")") && text.contains(R"("levels")") && !text.contains(R"("orientation")");
}

} // namespace

const Importer* importerFor(const QString& path) {
    const QString name = isLdtkJson(path) ? ".ldtk" : QFileInfo(path).fileName();
    const auto found =
        std::ranges::find_if(importers, [&](const Importer& importer) { return QDir::match(importer.patterns, name); });
    return found == importers.end() ? nullptr : &*found;
}

std::string importableKinds() {
    std::string kinds;
    for (const Importer& importer : importers) {
        kinds += (kinds.empty() ? "" : ", ") + std::string(importer.title) + " (" + importer.patterns + ")";
    }
    return kinds;
}

std::vector<std::string> levelsInSource(const QString& path) try {
    const Importer* importer = importerFor(path);
    return importer != nullptr && importer->listLevels != nullptr ? importer->listLevels(path)
                                                                  : std::vector<std::string>();
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

SourceMap readSource(const QString& path, const SourceChoice& choice) try {
    const Importer* importer = importerFor(path);
    if (importer == nullptr) {
        throw TextError(0, "this kind of file cannot be imported; Navkiln reads " + importableKinds());
    }
    if (importer->listLevels == nullptr && !(choice.level + choice.gridLayer).empty()) {
        throw TextError(0, "only an LDtk file has levels and grid layers to choose from");
    }
    SourceMap map = importer->read(path, choice);
    if (map.level.name.empty()) {
        map.level.name = QFileInfo(path).completeBaseName().toStdString();
    }
    map.nameInWorld = map.nameInWorld.empty() ? map.level.name : map.nameInWorld;
    return map;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

} // namespace navkiln
