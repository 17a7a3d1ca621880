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
    return navPathsOf(world, output);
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

    if (paths.front() == output) {
        const HeadlessGui gui;
        MapRenderer renderer;
        renderer.keepSheets();
        writeFile(
            output,
            encodePng(worldPicture(renderer, world, WorldChecker().check(world, {{coreCount()}}), {4096, 4096}).image));
    } else {
        try {
            writeNavFiles(world, output, arguments.choices<Preparation>("--prepare"));
        } catch (const LevelNotBaked& failure) {
            std::cerr << failure.what() << '\n';
            return Exit::No;
        }
    }
    std::vector<std::string> written;
    std::ranges::transform(paths, std::back_inserter(written), &QString::toStdString);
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
