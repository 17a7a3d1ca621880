#include "core/formats/export/exporters.h"

#include "core/formats/files.h"
#include "core/formats/images/png.h"

#include <QFileInfo>

namespace navkiln {
namespace {

Bake freshBake(const ExportRequest& request) {
    return bakeState(request.level, request.bake) == BakeState::Fresh ? *request.bake : bakeLevel(request.level).bake;
}

std::vector<ExportedFile> pngFile(const ExportRequest& request) try {
    return {{request.path, encodePng(request.picture())}};
} catch (const Error& error) {
    throw FileError(request.path, 0, error.what());
}

} // namespace

std::span<const Exporter> exporters() {
    using Files = std::vector<ExportedFile>;
    static constexpr std::array all{
        Exporter{"Picture", "png", pngFile, true},
        Exporter{"Tiled map", "tmx",
                 [](const ExportRequest& request) { return tmxFiles(request.level, request.path); }},
        Exporter{"Navigation for the game", "nav",
                 [](const ExportRequest& request) {
                     return Files{{request.path, navBytes(request.level, freshBake(request), request.preparations)}};
                 },
                 false, true},
        Exporter{"JSON for scripts", "json",
                 [](const ExportRequest& request) {
                     return Files{{request.path, levelJson(request.level, freshBake(request))}};
                 }},
        Exporter{
            "Navigation mesh", "obj",
            [](const ExportRequest& request) { return Files{{request.path, meshObj(request.level, request.agent)}}; }},
    };
    return all;
}

const Exporter& exporterFor(const QString& path) {
    std::string extensions;
    for (const Exporter& exporter : exporters()) {
        if (QFileInfo(path).suffix().compare(exporter.extension, Qt::CaseInsensitive) == 0) {
            return exporter;
        }
        extensions += (extensions.empty() ? "." : ", .") + std::string(exporter.extension);
    }
    throw FileError(path, 0, "this kind of file cannot be exported; Navkiln writes " + extensions);
}

QStringList exportLevel(const ExportRequest& request) {
    const auto isTarget = [&](const std::string& file) {
        return QFileInfo::exists(request.path) && QFileInfo(QString::fromStdString(file)) == QFileInfo(request.path);
    };
    if (std::ranges::any_of(request.level.tilesets, isTarget, &Tileset::image)) {
        throw FileError(request.path, 0, "this is the image of one of the level's tilesets; choose another name");
    }
    QStringList paths;
    for (const ExportedFile& file : exporterFor(request.path).files(request)) {
        writeFile(file.path, file.bytes);
        paths << file.path;
    }
    return paths;
}

} // namespace navkiln
