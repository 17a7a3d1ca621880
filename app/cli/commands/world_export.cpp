#include "app/cli/commands/world_commands.h"
#include "app/cli/output/headless_gui.h"
#include "app/render/painters/world_painter.h"
#include "core/formats/export/exports.h"
#include "core/formats/files.h"
#include "core/formats/images/png.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

namespace navkiln::cli {
namespace {

QStringList exportPaths(const World& world, const QString& output) {
    if (output.endsWith(".png", Qt::CaseInsensitive)) {
        return {output};
    }
    if (!QFileInfo(output).isDir() && !output.endsWith('/') && !QFileInfo(output).suffix().isEmpty()) {
        throw UsageError("a world is exported to a folder, with a .nav file for each level, or to a .png");
    }
    QStringList paths;
    for (const WorldLevel& member : world.levels) {
        paths << QDir(output).filePath(QString::fromStdString(member.name).replace('\\', '_') + ".nav");
    }
    return paths;
}

} // namespace

Exit exportWorld(const World& world, const Arguments& arguments) {
    refuseForWorld(arguments, {"--style", "--overlay", "--route", "--agent", "--field", "--marker", "--budget",
                               "--cell-size", "--grid", "--no-markers", "--no-legend"});
    const QString output = arguments.path("--output");
    const QStringList paths = exportPaths(world, output);
    for (const QString& path : arguments.has("--force") ? QStringList() : paths) {
        if (QFileInfo::exists(path)) {
            throw FileError(path, 0, "the file exists; add --force to replace it");
        }
    }
    std::vector<std::string> files(paths.size());
    if (paths.front() == output) {
        const HeadlessGui gui;
        MapRenderer renderer;
        renderer.keepSheets();
        files.front() =
            encodePng(worldPicture(renderer, world, WorldChecker().check(world, {{coreCount()}}), {4096, 4096}).image);
    } else {
        // All are made before any is written, so that a failure leaves no mix of old and new.
        const Preparations preparations = arguments.choices<Preparation>("--prepare");
        const World plain = withPlainPortals(world);
        for (int level = 0; level < std::ssize(files); ++level) {
            try {
                files[level] = navBytes(plain, level, preparations);
            } catch (const BakeFailure& failure) {
                const FileLine place = world.placeOf(level, failure.entry);
                std::cerr << place.file << ':' << place.line << ": " << failure.what() << '\n';
                return Exit::No;
            }
        }
        QDir().mkpath(output);
    }
    std::vector<std::string> written;
    for (const QString& path : paths) {
        writeFile(path, files[written.size()]);
        written.push_back(path.toStdString());
    }
    if (arguments.wantsJson()) {
        JsonWriter()
            .beginObject()
            .member("file", output.toStdString())
            .member("files", written)
            .member("notes", std::vector<std::string>())
            .end();
    } else {
        std::cout << "Wrote " << (paths.front() == output ? "" : counted(paths.size(), ".nav file") + " into ")
                  << output.toStdString() << ".\n";
    }
    return Exit::Fine;
}

} // namespace navkiln::cli
