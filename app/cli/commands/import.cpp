#include "core/formats/import/import.h"

#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/reports/report.h"
#include "core/level/entries.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <iostream>

namespace navkiln::cli {
namespace {

ImportOptions withChoices(ImportOptions options, const Arguments& arguments) {
    if (arguments.has("--mapping")) {
        options.mapping = readMapping(arguments.path("--mapping"));
    }
    if (arguments.has("--layer")) {
        options.choice.gridLayer = arguments.text("--layer");
    }
    if (arguments.has("--topology")) {
        options.topology = arguments.choice("--topology", Topology::Square8);
    }
    return options;
}

/// In JSON, adds to the open object.
void reportImport(const QString& path, const Imported& imported, JsonWriter* json) {
    const Level& level = imported.level;
    if (json != nullptr) {
        json->member("topology", nameOf(level.grid.topology)).member("width", level.grid.width);
        json->member("height", level.grid.height).member("notes", imported.notes);
        return;
    }
    std::vector<std::string> terrains;
    terrains.reserve(level.terrains.size());
    for (const Terrain& terrain : level.terrains) {
        terrains.push_back(terrain.name + " (" + (terrain.cost == blockedCost ? "blocked" : exactText(terrain.cost)) +
                           ")");
    }
    std::cout << "Wrote " << path.toStdString() << ": " << nameOf(level.grid.topology) << ", " << level.grid.width
              << " × " << level.grid.height << ", " << counted(level.tileLayers.size(), "tile layer") << " and "
              << counted(level.markers.size(), "marker")
              << ".\n  terrains: " << printable(listText(terrains)).toStdString() << '\n';
    for (const std::string& note : imported.notes) {
        std::cout << "  note: " << printable(note).toStdString() << '\n';
    }
}

/// Each level of the source that is wanted, with its file. Several go into a folder.
std::vector<std::pair<std::string, QString>> outputsOf(const Arguments& arguments) {
    const QString source = arguments.path("SOURCE");
    const QString output = arguments.path("--output");
    std::vector<std::string> names = arguments.has("--level") ? arguments.list("--level") : levelsInSource(source);
    const bool isFolder =
        QFileInfo(output).isDir() || output.endsWith('/') || (names.size() > 1 && QFileInfo(output).suffix().isEmpty());
    if (!isFolder && names.size() > 1) {
        throw FileError(source, 0,
                        "choose one of its levels with --level, or give -o a folder for all: " + listText(names));
    }
    names.resize(std::max<std::size_t>(names.size(), 1));
    std::vector<std::pair<std::string, QString>> outputs;
    for (const std::string& name : names) {
        static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-])");
        const QString stem =
            name.empty() ? QFileInfo(source).completeBaseName() : QString::fromStdString(name).replace(unsafe, "-");
        const QString path = isFolder ? QDir(output).filePath(stem + ".yaml") : output;
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(source)) {
            throw FileError(path, 0, "the level would replace its own source");
        }
        if (std::ranges::any_of(
                outputs, [&](const auto& other) { return other.second.compare(path, Qt::CaseInsensitive) == 0; })) {
            throw FileError(path, 0, "two levels would have this file; import them one by one");
        }
        if (QFileInfo::exists(path) && !arguments.has("--force")) {
            throw FileError(path, 0,
                            "the file exists; add --force to replace it, or use reimport to keep its own entries");
        }
        outputs.emplace_back(name, path);
    }
    return outputs;
}

Exit runImport(const Arguments& arguments) {
    ImportOptions options = withChoices({}, arguments);
    // All are read before any is written, so that a damaged one leaves nothing half done.
    std::vector<std::pair<QString, Imported>> levels;
    for (const auto& [name, path] : outputsOf(arguments)) {
        options.choice.level = name;
        levels.emplace_back(path, importLevel(arguments.path("SOURCE"), options));
    }
    if (levels.front().first != arguments.path("--output")) {
        const QString folder = arguments.path("--output");
        std::error_code error;
        std::filesystem::create_directories(QDir(folder).filesystemPath(), error);
        if (error) {
            throw FileError(folder, 0, "the folder cannot be made: " + error.message());
        }
    }
    for (const auto& [path, imported] : levels) {
        writeFile(path, levelText(imported.level, nullptr, path, nullptr).text);
    }
    if (!arguments.wantsJson()) {
        std::ranges::for_each(levels, [](const auto& level) { reportImport(level.first, level.second, nullptr); });
        return Exit::Fine;
    }
    JsonWriter json;
    reportImport({}, levels.front().second, &json.beginObject().member("file", levels.front().first.toStdString()));
    json.key("levels").beginArray();
    for (const auto& [path, imported] : levels) {
        reportImport(path, imported, &json.beginObject().member("file", path.toStdString()));
        json.end();
    }
    json.end().end();
    return Exit::Fine;
}

void requireNoWorkReplaced(const LevelFile& file, const Imported& imported) {
    std::vector<std::string> work;
    if (imported.replacesPaint) {
        work.emplace_back("cells or tiles were painted");
    }
    if (!imported.movedBack.empty()) {
        work.push_back(printable(entriesText(imported.movedBack)).toStdString() +
                       (imported.movedBack.size() == 1 ? " was moved" : " were moved"));
    }
    if (!work.empty()) {
        throw FileError(file.path, 0,
                        listText(work) + " here since the import; add --force to take the source's version instead");
    }
}

Exit runReimport(const Arguments& arguments) {
    const auto reimport = [&](const LevelFile& file) -> LevelReport {
        if (!file.level.source) {
            if (arguments.list("LEVELS") == std::vector{file.path.toStdString()}) {
                throw FileError(file.path, 0, "the level was not imported: it has no `source`");
            }
            return [](JsonWriter*) { return Exit::Fine; };
        }
        const QString source = QString::fromStdString(file.level.source->file);
        const ImportOptions options = withChoices(importOptionsOf(file.level), arguments);
        Imported imported = levelFromSource(readSource(source, options.choice), source, options, &file.level);
        if (!arguments.has("--force")) {
            requireNoWorkReplaced(file, imported);
        }
        const LevelText saved = levelText(imported.level, file.bake.get(), file.path, &file);
        for (const std::string& comment : saved.lostComments) {
            imported.notes.push_back("The comment " + inQuotes(comment) + " has gone with what it described.");
        }
        // A level that is up to date, and checked in read-only, has nothing that must be written.
        const bool isCurrent = imported.level.source->hash == file.level.source->hash &&
                               imported.level.cells == file.level.cells && imported.level.fences == file.level.fences &&
                               !arguments.has("--force");
        if (saved.text != file.text && isCurrent && !QFileInfo(file.path).permission(QFile::WriteOwner)) {
            imported.notes.emplace_back("The source has not changed and the level is read-only, so it stays as it is.");
        } else if (saved.text != file.text) {
            writeFile(file.path, saved.text);
        }
        return [path = file.path, imported = std::move(imported)](JsonWriter* json) {
            reportImport(path, imported, json);
            return Exit::Fine;
        };
    };
    ProgressLine progress("levels");
    return forEachLevel(
        levelPaths(arguments.list("LEVELS")), arguments.wantsJson(),
        {reimport, [](JsonWriter& json) { json.member("notes", std::vector<std::string>()); }, progress});
}

std::vector<Parameter> withImportOptions(std::vector<Parameter> own) {
    own.insert(own.end(),
               {{"--mapping", "FILE", "Take terrains from a mapping file, or from another imported level"},
                {"--layer", "NAME",
                 "The LDtk IntGrid layer that gives the terrain (default: one named like walls, or the first)"},
                {"--topology", "NAME", "Another kind of grid: " + allNames<Topology>()}});
    return own;
}

} // namespace

Command importCommand() {
    using Count = Parameter::Count;
    return {.name = "import",
            .summary = "Make a level from another tool's map",
            .parameters =
                withImportOptions({{"SOURCE", "", "The map: " + importableKinds(), Count::Required},
                                   {"-o,--output", "LEVEL", "The level file to write, or a folder", Count::Required},
                                   {"--level", "NAME", "One level of an LDtk project"},
                                   {"--force", "", "Replace the level file if it exists"}}),
            .examples = {"town.tmx -o town.yaml", "world.ldtk -o levels/ --mapping terrains.yaml",
                         "costs.csv -o field.yaml --topology hex-odd-r"},
            .run = runImport};
}

Command reimportCommand() {
    return {.name = "reimport",
            .summary = "Take the new version of each level's source, and keep the level's own entries",
            .parameters = withImportOptions(
                {levelsParameter(), {"--force", "", "Also where that undoes painting or moving markers in Navkiln"}}),
            .examples = {"town.yaml", "levels/ --mapping terrains.yaml"},
            .run = runReimport};
}

} // namespace navkiln::cli
