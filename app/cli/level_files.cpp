#include "app/cli/level_files.h"

#include "core/parallel/parallel.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <iostream>
#include <utility>

namespace navkiln::cli {
namespace {

/// Goes by the text, so that a broken level is reported where other YAML is passed over.
bool looksLikeLevel(const QString& path) {
    static const QRegularExpression topLevelKey(R"(^(\x{FEFF})?(\{\s*)?["']?(navkiln|terrains)["']?\s*:)",
                                                QRegularExpression::MultilineOption);
    constexpr qint64 headBytes = 1 << 20;
    QFile file(path);
    return !file.open(QIODevice::ReadOnly) || topLevelKey.match(QString::fromUtf8(file.read(headBytes))).hasMatch();
}

QStringList levelsUnder(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {"*.yaml", "*.yml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next(); looksLikeLevel(path)) {
            paths.append(QDir::cleanPath(path));
        }
    }
    paths.sort();
    return paths;
}

LevelReport reportOn(const QString& path, const LevelBatch& batch) try {
    return batch.work(readListedLevel(path));
} catch (const FileError& error) {
    return [&batch, message = std::string(error.what())](JsonWriter* json) {
        std::cerr << message << '\n';
        if (json) {
            batch.fillFailed(json->member("error", message));
        }
        return Exit::CouldNotRun;
    };
}

/// A file has at least a byte for each cell.
int levelsThatFitInMemory(const QStringList& paths) {
    constexpr qint64 cellsInFlight = 1 << 28;
    qint64 largest = 1;
    for (const QString& path : paths) {
        largest = std::max(largest, QFileInfo(path).size());
    }
    return static_cast<int>(std::max<qint64>(cellsInFlight / largest, 1));
}

} // namespace

QStringList levelPaths(const std::vector<std::string>& given) {
    QStringList paths;
    for (const std::string& word : given) {
        const QString path = QString::fromStdString(word);
        const QStringList found = QFileInfo(path).isDir() ? levelsUnder(path) : QStringList();
        paths += found.empty() ? QStringList(path) : found;
    }
    paths.removeDuplicates();
    return paths;
}

LevelFile readListedLevel(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw FileError(path, 0, "there are no levels in this folder");
    }
    return readLevelFile(path);
}

Parameter levelParameter() {
    return {"LEVEL", "", "A level file", Parameter::Count::Required};
}

Parameter levelsParameter() {
    return {"LEVELS", "", "Level files, or folders to search for them", Parameter::Count::AtLeastOne};
}

Parameter jobsParameter() {
    return {"-j,--jobs", "N", "How many threads to use (default: one for each core)"};
}

int jobsOf(const Arguments& arguments) {
    constexpr int mostJobs = 1024;
    return arguments.whole("--jobs", 0, mostJobs, 0);
}

int lineOf(const LevelFile& file, const std::optional<EntryRef>& entry, std::span<const Cell> cells) {
    if (!entry && !cells.empty()) {
        return file.rowLines[cells.front().y];
    }
    if (!entry) {
        return std::max(file.bakedLine, 1);
    }
    const auto found = file.lines.find(*entry);
    return found == file.lines.end() ? 1 : found->second;
}

std::string locationOf(const LevelFile& file, const std::optional<EntryRef>& entry) {
    return file.path.toStdString() + ":" + std::to_string(lineOf(file, entry));
}

Exit forEachLevel(const QStringList& paths, bool asJson, const LevelBatch& batch) {
    JsonWriter writer;
    JsonWriter* json = asJson ? &writer : nullptr;
    Exit worst = Exit::Fine;
    const auto print = [&](const QString& path, const LevelReport& report) {
        if (json) {
            json->beginObject().member("file", path.toStdString());
        }
        worst = std::max(worst, report(json));
        if (json) {
            json->end();
        }
        std::cout.flush();
    };

    std::mutex printing;
    QList<LevelReport> reports(paths.size());
    qsizetype printed = 0;
    const auto workOn = [&](qsizetype index) {
        LevelReport report = reportOn(paths[index], batch);
        const std::scoped_lock lock(printing);
        reports[index] = std::move(report);
        batch.progress.erase();
        for (; printed < paths.size() && reports[printed]; ++printed) {
            print(paths[printed], std::exchange(reports[printed], {}));
        }
        if (printed < paths.size()) {
            batch.progress.show(static_cast<int>(printed), static_cast<int>(paths.size()));
        }
    };
    if (json) {
        json->beginObject().key("levels").beginArray();
    }
    parallelFor(paths.size(), std::min(batch.jobs, levelsThatFitInMemory(paths)), workOn);
    if (json) {
        json->end().end();
    }
    return worst;
}

std::string unusableBakeText(const LevelFile& file) {
    return locationOf(file, std::nullopt) + (file.bake ? ": the bake is stale" : ": the level has not been baked") +
           "; run \"navkiln bake\" on it";
}

bool confirmFreshBake(const LevelFile& file, const Arguments& arguments) {
    const BakeState state = bakeState(file.level, file.bake.get());
    if (state == BakeState::Fresh) {
        return true;
    }
    std::cerr << unusableBakeText(file) << '\n';
    if (arguments.wantsJson()) {
        JsonWriter().beginObject().member("baked", nameOf(state)).end();
    }
    return false;
}

} // namespace navkiln::cli
