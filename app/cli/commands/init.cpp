#include "app/cli/commands/commands.h"
#include "app/cli/reports/report.h"
#include "core/formats/json_writer.h"
#include "core/formats/world/starter_world.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

namespace navkiln::cli {
namespace {

Exit runInit(const Arguments& arguments) {
    const QString folder = arguments.path("FOLDER");
    const QString output =
        arguments.has("--output") ? arguments.path("--output") : QDir::cleanPath(QDir(folder).filePath("world.yaml"));
    if (!QFileInfo(folder).isDir()) {
        throw FileError(folder, 0, "there is no such folder");
    }
    if (QFileInfo::exists(output) && !arguments.has("--force")) {
        throw FileError(output, 0, "the file exists; add --force to replace it");
    }
    const StarterWorld starter = starterWorld(folder, output, arguments.path("--mapping"), {coreCount()});
    writeFile(output, starter.text);
    if (arguments.wantsJson()) {
        JsonWriter()
            .beginObject()
            .member("file", output.toStdString())
            .member("levels", starter.levelCount)
            .member("notes", starter.notes)
            .end();
        return Exit::Fine;
    }
    std::cout << "Wrote " << output.toStdString() << ", with " << counted(starter.levelCount, "level") << ".\n";
    for (const std::string& note : starter.notes) {
        std::cout << "  note: " << printable(note).toStdString() << '\n';
    }
    return Exit::Fine;
}

} // namespace

Command initCommand() {
    return {.name = "init",
            .summary = "Write a starting world file for the levels and maps in a folder",
            .parameters = {{"FOLDER", "", "Is searched at every depth", Parameter::Count::Required},
                           {"-o,--output", "FILE", "The file to write (default: world.yaml in the folder)"},
                           {"--mapping", "FILE", "How to read Tiled and LDtk maps"},
                           {"--force", "", "Replace the file if it exists"}},
            .examples = {"levels", "maps --mapping rules.yaml -o world.yaml"},
            .run = runInit};
}

} // namespace navkiln::cli
