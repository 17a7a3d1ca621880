#include "core/formats/world/level_listing.h"

#include "core/formats/import/importers.h"
#include "core/formats/import/json_fields.h"
#include "core/formats/text.h"
#include "core/formats/world/file_kinds.h"

namespace navkiln {
namespace {

constexpr int farthestPixel = 1 << 28;

class LevelLister {
public:
    LevelLister(WorldFile& world, SourceCache& cache) : world_(world), cache_(cache) {}

    std::vector<ListedLevel> list() {
        for (const WorldFile::Listed& entry : world_.levels) {
            line_ = entry.line;
            const QStringList files = listedFiles(world_, entry);
            const bool isNamed = files == QStringList(resolvedPath(world_.folder(), entry.path));
            const std::size_t before = added_;
            for (const QString& file : files) {
                addFile(file, isNamed);
            }
            if (added_ == before) {
                fail(shown(entry.path.toStdString()) + " matches no level or map");
            }
        }
        std::vector<ListedLevel> sorted;
        std::ranges::transform(levels_, std::back_inserter(sorted), [](const auto& named) { return named.second; });
        return sorted;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(world_.path, line_, cause); }

    void add(const ListedLevel& level) {
        ++added_;
        ListedLevel& known = levels_.try_emplace(level.name, level).first->second;
        if (known.ldtkLevel != level.ldtkLevel ||
            (known.file != level.file && QFileInfo(known.file) != QFileInfo(level.file))) {
            const auto label = [this](const ListedLevel& each) {
                return world_.shownPath(each.file).toStdString() +
                       (each.ldtkLevel.empty() ? "" : " (" + each.ldtkLevel + ")");
            };
            fail("two levels are named " + shown(level.name) + ": " + label(known) + " and " + label(level));
        }
        if (!known.pixels) {
            std::tie(known.pixels, known.plane, known.layoutFile) =
                std::tie(level.pixels, level.plane, level.layoutFile);
        }
        if (levels_.size() > maxWorldLevels) {
            fail("a world can have at most " + counted(maxWorldLevels, "level"));
        }
    }

    static ListedLevel levelOfFile(const QString& file, bool isInPlace) {
        return {QFileInfo(file).completeBaseName().toStdString(), file, isInPlace};
    }

    /// A pattern passes over what is no level, such as the world's own file.
    void addFile(const QString& file, bool isNamed) {
        const FileKind kind = kindOfFile(file);
        if (kind == FileKind::TiledWorld) {
            addTiledWorld(file, readFile(file));
        } else if (kind == FileKind::Map && importerFor(file)->listLevels != nullptr) {
            addLdtkProject(file);
        } else if (kind == FileKind::World && isNamed) {
            fail(world_.shownPath(file).toStdString() + " is a world, and one world cannot list another");
        } else if (kind == FileKind::Map || kind == FileKind::Level || isNamed) {
            add(levelOfFile(file, kind == FileKind::Map));
        }
    }

    void addLdtkProject(const QString& file) {
        std::map<std::pair<int, int>, int> planes{{{0, 0}, planeCount_++}};
        for (const LdtkPlacement& placed : ldtkLayout(file, cache_)) {
            const auto [plane, isNew] = planes.try_emplace(placed.plane, planeCount_);
            planeCount_ += isNew ? 1 : 0;
            add({placed.level.substr(placed.level.rfind('/') + 1), file, true, placed.level, placed.pixels,
                 plane->second});
        }
    }

    void addTiledWorld(const QString& path, const std::string& text) {
        static const QRegularExpression fileName(R"re("fileName"\s*:\s*"([^"]*)")re");
        const Fields tiledWorld = Fields::parse(text, path);
        std::map<std::string, int> lines = linesOfCaptures(text, fileName);
        const int plane = planeCount_++;
        const auto place = [&](const QString& file, double x, double y) {
            const auto whole = [](double pixels) {
                return static_cast<int>(std::clamp<double>(pixels, -farthestPixel, farthestPixel));
            };
            ListedLevel level = levelOfFile(file, true);
            level.pixels = {whole(x), whole(y)};
            level.plane = plane;
            level.layoutFile = tiledWorld.file();
            add(level);
        };
        for (const Fields& map : tiledWorld.list("maps")) {
            if (const std::string name = map.text("fileName"); QFileInfo(map.path("fileName")).isFile()) {
                place(map.path("fileName"), map.number("x"), map.number("y"));
            } else {
                world_.world.missingMaps.push_back(
                    {{world_.shownPath(path).toStdString(), std::max(lines[name], 1)}, name});
            }
        }
        for (const Fields& pattern : tiledWorld.list("patterns")) {
            const QRegularExpression names("(*LIMIT_MATCH=200000)" + pattern.object()["regexp"].toString());
            if (names.captureCount() != 2) {
                pattern.fail("the `regexp` " + shown(pattern.text("regexp")) + " must capture two numbers");
            }
            for (const QFileInfo& file : QFileInfo(tiledWorld.file()).dir().entryInfoList(QDir::Files, QDir::Name)) {
                if (const QRegularExpressionMatch match = names.match(file.fileName()); match.hasMatch()) {
                    place(file.filePath(),
                          match.captured(1).toInt() * pattern.number("multiplierX", 1) + pattern.number("offsetX"),
                          match.captured(2).toInt() * pattern.number("multiplierY", 1) + pattern.number("offsetY"));
                }
            }
        }
    }

    WorldFile& world_;
    SourceCache& cache_;
    std::map<std::string, ListedLevel> levels_;
    int line_ = 0;
    int planeCount_ = 0;
    std::size_t added_ = 0;
};

} // namespace

QStringList listedFiles(const WorldFile& world, const WorldFile::Listed& entry) try {
    const QString path = resolvedPath(world.folder(), entry.path);
    if (QFileInfo(path).isFile()) {
        return {path};
    }
    const bool isFolder = QFileInfo(path).isDir();
    const QStringList files = isFolder ? filesMatching(path, "**") : filesMatching(world.folder().path(), entry.path);
    if (files.empty()) {
        throw TextError(0, isFolder || isPattern(entry.path)
                               ? "matches no file"
                               : "is missing; it should be at " + world.shownPath(path).toStdString());
    }
    return files;
} catch (const TextError& error) {
    throw FileError(world.path, entry.line, shown(entry.path.toStdString()) + " " + error.what());
}

std::vector<ListedLevel> listLevels(WorldFile& world, SourceCache& cache) {
    return LevelLister(world, cache).list();
}

} // namespace navkiln
