#include "app/cli/level_files.h"

#include "app/cli/reports/report.h"
#include "core/parallel/parallel.h"

#include <QDirIterator>

#include <iostream>
#include <set>
#include <utility>

namespace navkiln::cli {
namespace {

QStringList levelsUnder(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {"*.yaml", "*.yml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next();
            kindOfFile(path) == FileKind::Level || kindOfFile(path) == FileKind::World) {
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

QStringList ownLevelPaths(const std::vector<std::string>& given) {
    QStringList paths;
    std::set<QString> seen;
    for (const QString& listed : levelPaths(given)) {
        for (const QString& path :
             kindOfFile(listed) == FileKind::World ? ownLevelFiles(listed) : QStringList(listed)) {
            if (seen.insert(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).second) {
                paths << path;
            }
        }
    }
    return paths;
}

void requireNoMapOptions(const Arguments& arguments) {
    if (arguments.has("--mapping") || arguments.has("--level")) {
        throw UsageError("--mapping and --level are only for a Tiled or LDtk map");
    }
}

Mapping mappingOf(const Arguments& arguments) {
    return arguments.has("--mapping") ? readMapping(arguments.path("--mapping")) : Mapping();
}

LevelFile readLevelOrMap(const Arguments& arguments) {
    const QString path = arguments.path("LEVEL");
    if (kindOfFile(path) != FileKind::Map) {
        requireNoMapOptions(arguments);
        return readLevelFile(path);
    }
    MapInPlace map = readMapInPlace(path, mappingOf(arguments), {arguments.text("--level")});
    for (const std::vector<std::string>& notes : {map.decisions.cautions, tallySentences(map.decisions)}) {
        for (const std::string& note : notes) {
            std::cerr << path.toStdString() << ": note: " << printable(note).toStdString() << '\n';
        }
    }
    return std::move(map.file);
}

std::optional<World> worldOf(const Arguments& arguments) {
    if (kindOfFile(arguments.path("LEVEL")) != FileKind::World) {
        return std::nullopt;
    }
    requireNoMapOptions(arguments);
    return readWorld(arguments.path("LEVEL"), {coreCount()});
}

std::vector<Parameter> withMapParameters(std::vector<Parameter> own) {
    own.push_back({"--mapping", "FILE", "How to read a Tiled or LDtk map that is given in place of a level"});
    own.push_back({"--level", "NAME", "Which level of an LDtk project"});
    return own;
}

Parameter levelParameter() {
    return {"LEVEL", "", "A level file", Parameter::Count::Required};
}

Parameter levelsParameter() {
    return {"LEVELS", "", "Level or world files, or folders to search for them", Parameter::Count::AtLeastOne};
}

Parameter jobsParameter() {
    return {"-j,--jobs", "N", "How many threads to use (default: one for each core)"};
}

int jobsOf(const Arguments& arguments) {
    constexpr int mostJobs = 1024;
    return arguments.whole("--jobs", 0, mostJobs, 0);
}

int threadsFor(const Arguments& arguments) {
    return jobsOf(arguments) > 0 ? jobsOf(arguments) : coreCount();
}

std::string locationOf(const LevelFile& file, const std::optional<EntryRef>& entry) {
    return file.path.toStdString() + ":" + std::to_string(file.lines.of(entry));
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
