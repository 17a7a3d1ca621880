// Usage: file_fuzzer --kind=KIND [libFuzzer's options], where KIND is in `uses` or is an importer's extension.
// Any input must give a FileError, or a level that can be saved and opened again.
#include "core/bake/preparation.h"
#include "core/check/world/check_world.h"
#include "core/formats/export/exporters.h"
#include "core/formats/import/import.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/file_merge.h"
#include "core/formats/world/world_reader.h"
#include "tests/runtime/exercise.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>
#include <iostream>

namespace navkiln::test {
namespace {

std::string kind;

/// A larger level is valid, but would spend the run on one input.
constexpr std::size_t mostCellsToUse = 4096;

QString written(const QString& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    std::ofstream(folder.filePath(name).toStdString(), std::ios::binary) << bytes;
    return folder.filePath(name);
}

void require(bool holds, std::string_view fault) {
    if (!holds) {
        std::cerr << fault << '\n';
        std::abort();
    }
}

void saveAndOpen(const Level& level, const LevelFile* original) try {
    const QString path = original != nullptr ? original->path : written("saved.yaml", "");
    require(parseLevelFile(levelText(level, nullptr, path, original).text, path).level == level,
            "a save changed the level");
} catch (const FileError& error) {
    require(false, error.what());
}

/// An input of several files has form feeds between them. Returns their paths; none if there are too few or too many.
QStringList writtenParts(std::string_view bytes, const QStringList& names) {
    const QByteArrayList parts = QByteArrayView(bytes).toByteArray().split('\f');
    QStringList paths;
    for (qsizetype part = 0; parts.size() == names.size() && part < parts.size(); ++part) {
        paths << written(names[part], parts[part].toStdString());
    }
    return paths;
}

void openInRuntime(const Level& level, const Bake& bake) {
    const std::string bytes = navBytes(level, bake, {Preparation::Hierarchy});
    const runtime::LevelPtr opened = runtime::openMemory(bytes.data(), bytes.size());
    require(opened && exercise(opened) == 0, navkiln_error_message());
}

void useLevel(std::string_view bytes) {
    const LevelFile file = parseLevelFile(std::string(bytes), written("level.yaml", ""));
    if (file.level.grid.cellCount() > mostCellsToUse) {
        return;
    }
    saveAndOpen(file.level, nullptr);
    Level edited = file.level;
    edited.name += '!';
    edited.cells.set({}, 0);
    edited.markers.push_back({.name = "added by the fuzzer"});
    saveAndOpen(edited, &file);
    checkLevel(file.level, {.bakeState = bakeState(file.level, file.bake.get())});
    try {
        const Bake bake = bakeLevel(file.level, {.jobs = 1}).bake;
        require(*parseLevelFile(textWithBake(file, bake), file.path).bake == bake, "a bake did not read back");
        openInRuntime(file.level, bake);
    } catch (const BakeFailure&) { // NOLINT(bugprone-empty-catch)
        // A level may well ask for a route that has no path.
    }
}

void useDefinitions(std::string_view bytes) {
    if (const QStringList paths = writtenParts(bytes, {"navkiln-definitions.yaml", "shared.yaml"}); !paths.empty()) {
        useLevel(readFile(paths[1]));
    }
}

void useWorld(std::string_view bytes) {
    const QStringList paths = writtenParts(bytes, {"world.yaml", "portals.json", "navkiln-definitions.yaml",
                                                   "farm.yaml", "barn.yaml", "rules.yaml", "yard.tmx"});
    // A pattern could search the whole machine.
    static const QRegularExpression leavesFolder(R"(\.\.|[^\w*]/|\\[^w])");
    if (paths.empty() || QString::fromStdString(' ' + readFile(paths[0])).contains(leavesFolder)) {
        return;
    }
    const World world = readWorld(paths[0]);
    if (std::ranges::all_of(world.levels,
                            [](const WorldLevel& member) { return member.own->grid.cellCount() <= mostCellsToUse; })) {
        WorldChecker().check(world);
    }
}

void merge(std::string_view bytes) {
    if (const QStringList paths = writtenParts(bytes, {"base.yaml", "ours.yaml", "theirs.yaml"}); !paths.empty()) {
        const MergedFile merged = mergeLevelFiles(paths[0], paths[1], paths[2]);
        try {
            if (merged.conflicts.empty() && !merged.isByLines) {
                parseLevelFile(merged.text, paths[1]);
            }
        } catch (const FileError& error) {
            require(false, error.what());
        }
    }
}

void useImport(const QString& path, const ImportOptions& options) {
    if (const Level level = importLevel(path, options).level; level.grid.cellCount() <= mostCellsToUse) {
        saveAndOpen(level, nullptr);
    }
}

void importMap(std::string_view bytes) {
    useImport(written(QString::fromStdString("map." + kind), bytes), {});
}

void useMapping(std::string_view bytes) {
    useImport(written("map.txt", "S.#\n~=G\n"), {.mapping = readMapping(written("mapping.yaml", bytes))});
}

void useRules(std::string_view bytes) {
    if (const QStringList paths = writtenParts(bytes, {"rules.yaml", "yard.tmx"}); !paths.empty()) {
        useImport(paths[1], {.mapping = readMapping(paths[0])});
    }
}

/// What is painted on an imported map must still be there after an export and another import.
void goThroughTiled(std::string_view bytes) {
    Level level = importLevel(written("map.tmx", bytes)).level;
    if (level.grid.cellCount() > mostCellsToUse) {
        return;
    }
    level.cells.set({}, static_cast<std::uint8_t>(level.terrains.size() - 1));
    level.markers.push_back({.name = "added by the fuzzer"});
    const QString path = written("exported.tmx", "");
    exportLevel({.level = level, .path = path, .mayReplace = [](const QStringList&) { return true; }});
    try {
        const Level back = importLevel(path).level;
        require(back.grid == level.grid && back.fences == level.fences, "the grid or its fences changed");
        forEachCell(level.grid.bounds(), [&](Cell cell) {
            require(back.terrainAt(cell).cost == level.terrainAt(cell).cost, "a cell's cost changed");
        });
        for (const Marker& marker : level.markers) {
            const Marker* same = findNamed(back.markers, marker.name);
            require(same != nullptr && same->area() == marker.area(), "a marker changed: " + marker.name);
        }
    } catch (const FileError& error) {
        require(false, error.what());
    }
}

void use(std::string_view bytes) {
    static const std::map<std::string, void (*)(std::string_view)> uses{
        {"yaml", useLevel},  {"fences", useLevel},     {"definitions", useDefinitions},
        {"world", useWorld}, {"merge", merge},         {"mapping", useMapping},
        {"rules", useRules}, {"tiled", goThroughTiled}};
    (uses.contains(kind) ? uses.at(kind) : importMap)(bytes);
}

} // namespace
} // namespace navkiln::test

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares them.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace navkiln::test;
    constexpr std::string_view option = "--kind=";
    for (const std::string_view word : std::span(*argv, *argc)) {
        kind = word.starts_with(option) ? word.substr(option.size()) : kind;
    }
    require(!kind.empty(), "give --kind=KIND");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    navkiln::test::use({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const navkiln::FileError&) {
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
