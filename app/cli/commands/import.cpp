#include "app/cli/commands/commands.h"
#include "app/cli/output/json_writer.h"
#include "core/bake/wording.h"
#include "core/formats/level_file.h"
#include "core/formats/movingai.h"

#include <QFileInfo>

#include <iostream>

namespace navkiln::cli {
namespace {

struct Importer {
    const char* extension;
    const char* maker;
    Level (*read)(const QString& path);
};

constexpr std::array importers{
    Importer{".map", "Moving AI", importMovingAiMap},
};

std::string importableKinds() {
    std::vector<std::string> kinds;
    kinds.reserve(importers.size());
    for (const Importer& importer : importers) {
        kinds.push_back(std::string(importer.maker) + " " + importer.extension);
    }
    return listText(kinds);
}

Level importLevel(const QString& source) {
    for (const Importer& importer : importers) {
        if (source.endsWith(importer.extension, Qt::CaseInsensitive)) {
            return importer.read(source);
        }
    }
    throw FileError(source, 0, "this kind of file cannot be imported; Navkiln reads " + importableKinds());
}

Exit runImport(const Arguments& arguments) {
    const QString source = arguments.path("SOURCE");
    const QString output = arguments.path("--output");
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(source)) {
        throw FileError(output, 0, "the level would replace its own source");
    }
    if (QFileInfo::exists(output) && !arguments.has("--force")) {
        throw FileError(output, 0, "the file exists; add --force to replace it");
    }
    const Level level = importLevel(source);
    writeFile(output, levelText(level, nullptr, output, nullptr).text);

    const GridShape& grid = level.grid;
    if (arguments.wantsJson()) {
        JsonWriter json;
        json.beginObject().member("file", output.toStdString()).member("topology", nameOf(grid.topology));
        json.member("width", grid.width).member("height", grid.height).end();
    } else {
        std::cout << "Wrote " << output.toStdString() << ": " << nameOf(grid.topology) << ", " << grid.width << " × "
                  << grid.height << ".\n";
    }
    return Exit::Fine;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .summary = "Make a level from another tool's map",
            .parameters = {{"SOURCE", "", "The map: " + importableKinds(), Parameter::Count::Required},
                           {"-o,--output", "LEVEL", "The level file to write", Parameter::Count::Required},
                           {"--force", "", "Replace that file if it exists"}},
            .examples = {"arena.map -o arena.yaml"},
            .run = runImport};
}

} // namespace navkiln::cli
