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

std::vector<ExportedFile> jsonFile(const ExportRequest& request) {
    return {{request.path, "", [&level = request.level, bake = freshBake(request)](std::ostream& out) {
                 writeLevelJson(out, level, bake);
             }}};
}

std::vector<ExportedFile> tiledMap(const ExportRequest& request) {
    return tiledFiles(request.level, request.path);
}

void requireNoArt(const Level& level, const QString& path) {
    const QFileInfo target(path);
    const auto isTarget = [&](const std::string& file) { return QFileInfo(QString::fromStdString(file)) == target; };
    const auto usesTarget = [&](const Tileset& tileset) {
        return isTarget(tileset.image) ||
               std::ranges::any_of(tileset.images, [&](const auto& image) { return isTarget(image.second.file); });
    };
    if (target.exists() && std::ranges::any_of(level.tilesets, usesTarget)) {
        throw FileError(path, 0, "this is the image of one of the level's tilesets; choose another name");
    }
}

bool isAlreadyWritten(const ExportedFile& file) {
    const QFileInfo info(file.path);
    return info.isFile() && info.size() == std::ssize(file.bytes) && readFile(file.path) == file.bytes;
}

} // namespace

std::span<const Exporter> exporters() {
    using Files = std::vector<ExportedFile>;
    static constexpr std::array all{
        Exporter{"Picture", "png", pngFile, true},
        Exporter{"Tiled map", "tmx", tiledMap},
        Exporter{"Tiled map as JSON", "tmj", tiledMap},
        Exporter{"Navigation for the game", "nav",
                 [](const ExportRequest& request) {
                     return Files{{request.path, navBytes(request.level, freshBake(request), request.preparations)}};
                 },
                 false, true},
        Exporter{"JSON for scripts", "json", jsonFile},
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
    requireNoArt(request.level, request.path);
    std::vector<ExportedFile> files = exporterFor(request.path).files(request);
    QStringList paths;
    std::ranges::transform(files, std::back_inserter(paths), &ExportedFile::path);
    std::erase_if(files, [&](const ExportedFile& file) { return file.path != request.path && isAlreadyWritten(file); });
    QStringList replaced;
    for (const ExportedFile& file : files) {
        if (file.path != request.path && QFileInfo::exists(file.path)) {
            requireNoArt(request.level, file.path);
            replaced << file.path;
        }
    }
    if (!replaced.empty() && !(request.mayReplace && request.mayReplace(replaced))) {
        return {};
    }
    for (const ExportedFile& file : files) {
        file.stream ? streamFile(file.path, file.stream) : writeFile(file.path, file.bytes);
        if (request.notes != nullptr) {
            request.notes->insert(request.notes->end(), file.notes.begin(), file.notes.end());
        }
    }
    return paths;
}

} // namespace navkiln
