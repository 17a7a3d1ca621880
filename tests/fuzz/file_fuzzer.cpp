// Usage: file_fuzzer --kind=KIND [libFuzzer's options], where KIND is yaml, merge, mapping or an importer's extension.
// Any input must give a FileError, or a level that can be saved and opened again.
#include "core/bake/preparation.h"
#include "core/check/check_level.h"
#include "core/formats/import/import.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/file_merge.h"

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
    } catch (const BakeFailure&) { // NOLINT(bugprone-empty-catch)
        // A level may well ask for a route that has no path.
    }
}

/// The three versions are parted by form feeds.
void merge(std::string_view bytes) {
    const QByteArrayList parts = QByteArrayView(bytes).toByteArray().split('\f');
    if (parts.size() == 3) {
        const QString ours = written("ours.yaml", parts[1].toStdString());
        const MergedFile merged = mergeLevelFiles(written("base.yaml", parts[0].toStdString()), ours,
                                                  written("theirs.yaml", parts[2].toStdString()));
        try {
            if (merged.conflicts.empty() && !merged.isByLines) {
                parseLevelFile(merged.text, ours);
            }
        } catch (const FileError& error) {
            require(false, error.what());
        }
    }
}

void importMap(std::string_view bytes) {
    const bool isMapping = kind == "mapping";
    const QString path = written(QString::fromStdString("map." + kind), bytes);
    const Level level =
        (isMapping ? importLevel(written("map.txt", "S.#\n~=G\n"), {.mapping = readMapping(path)}) : importLevel(path))
            .level;
    if (level.grid.cellCount() <= mostCellsToUse) {
        saveAndOpen(level, nullptr);
    }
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
    using namespace navkiln::test;
    (kind == "yaml" ? useLevel : kind == "merge" ? merge : importMap)({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const navkiln::FileError&) {
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
