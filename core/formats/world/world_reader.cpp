#include "core/formats/world/world_reader.h"

#include "core/formats/file_set.h"
#include "core/formats/yaml/value.h"
#include "core/parallel/parallel.h"

#include <set>

namespace navkiln {
namespace {

std::pair<qint64, QDateTime> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.exists() ? file.size() : -1, file.fileTime(QFile::FileMetadataChangeTime).toUTC()};
}

void addIncludedPortals(WorldFile& file, const QStringList& includes) {
    for (const QString& path : includes) {
        std::ranges::move(parsePortalFile(readFile(path), file.shownPath(path)),
                          std::back_inserter(file.world.portals));
    }
    std::map<std::string_view, const FileLine*> places;
    for (const auto& [level, portal, place] : file.world.portals) {
        if (const auto [known, isNew] = places.try_emplace(portal.name, &place); !isNew) {
            throw FileError(QString::fromStdString(place.file), place.line,
                            "the world has another portal " + shown(portal.name) + ", at " + known->second->file + ":" +
                                std::to_string(known->second->line));
        }
    }
}

void place(WorldLevel& member, const ListedLevel& listed, const WorldFile& file) {
    const View& view = member.own->view;
    if (const auto corner = file.layout.find(member.name); corner != file.layout.end()) {
        member.position = {corner->second};
    } else if (listed.pixels && view.hasTileSize()) {
        const auto cells = [](int pixels, int side) {
            return std::clamp(qRound(static_cast<double>(pixels) / side), -farthestCorner, farthestCorner);
        };
        member.position = {Cell{cells(listed.pixels->x(), view.tileWidth), cells(listed.pixels->y(), view.tileHeight)} +
                               member.origin,
                           listed.plane};
        if (file.world.isJoined &&
            (listed.pixels->x() % view.tileWidth != 0 || listed.pixels->y() % view.tileHeight != 0)) {
            member.cautions.push_back("The layout puts the map between cells, so it is joined as if it lay at " +
                                      cellText(member.position->corner) + ".");
        }
    }
}

/// A cell must be one size all over a plane, so the maps of each other tile size get a plane of their own.
void splitPlanesByTileSize(World& world, const WorldFile& file) {
    using Size = std::pair<int, int>;
    std::map<int, std::map<Size, std::vector<WorldLevel*>>> planes;
    int nextPlane = 1;
    for (WorldLevel& member : world.levels) {
        if (member.position && !file.layout.contains(member.name)) {
            planes[member.position->plane][{member.own->view.tileWidth, member.own->view.tileHeight}].push_back(
                &member);
            nextPlane = std::max(nextPlane, member.position->plane + 1);
        }
    }
    for (auto& [plane, sizes] : planes) {
        const Size usual =
            std::ranges::max_element(sizes, {}, [](const auto& size) { return size.second.size(); })->first;
        sizes.erase(usual);
        for (const auto& [size, members] : sizes) {
            for (WorldLevel* member : members) {
                member->position->plane = nextPlane;
                member->cautions.resize(
                    member->cautions.size() + (world.isJoined ? 1 : 0),
                    "Its tiles are not " + std::to_string(usual.first) + " × " + std::to_string(usual.second) +
                        " pixels like those of most maps in its layout, so no edge joins it to them.");
            }
            ++nextPlane;
        }
    }
}

std::map<std::string, Cell> originsOf(const World& world) {
    std::map<std::string, Cell> origins;
    for (const WorldLevel& member : world.levels) {
        if (member.origin != Cell()) {
            origins[member.name] = member.origin;
        }
    }
    return origins;
}

void expandAcceptedLevels(World& world) {
    for (WorldAcceptance& accepted : world.accepted) {
        if (!accepted.levels) {
            continue;
        }
        std::set<std::string> names(accepted.levels->begin(), accepted.levels->end());
        for (const std::string& name : *accepted.levels) {
            const QRegularExpression pattern =
                QRegularExpression::fromWildcard(QString::fromStdString(name), Qt::CaseSensitive);
            for (const WorldLevel& member :
                 world.indexOf(name) < 0 ? std::span(world.levels) : std::span<WorldLevel>()) {
                if (pattern.match(QString::fromStdString(member.name)).hasMatch()) {
                    names.insert(member.name);
                }
            }
        }
        accepted.levels->assign(names.begin(), names.end());
    }
}

/// What a world file says to no effect.
void noteIdleNames(World& world, const WorldFile& file) {
    std::vector<std::string> unplaced;
    for (const auto& [name, corner] : file.layout) {
        unplaced.resize(unplaced.size() + (world.indexOf(name) < 0 ? 1 : 0), name);
    }
    if (!unplaced.empty()) {
        world.notes.push_back({{world.file, file.layoutLine},
                               "The layout places " + nameList(unplaced) + ", which the world does not have."});
    }
    for (const Agent& agent : world.agents) {
        for (const auto& [name, cost] : agent.costs) {
            if (std::ranges::none_of(world.levels, [&, terrain = name](const WorldLevel& member) {
                    return findNamed(member.own->terrains, terrain) != nullptr;
                })) {
                world.notes.emplace_back(world.placeOf(-1, EntryRef{Section::Agents, agent.name}),
                                         "Agent " + inQuotes(agent.name) + " has a cost for " + inQuotes(name) +
                                             ", and no level has that terrain.");
            }
        }
    }
    for (const auto& [name, portal, where] : world.portals) {
        const int level = world.indexOf(name);
        if (level >= 0 && !std::ranges::all_of(
                              portal.cells, [&](Cell cell) { return world.levels[level].own->grid.contains(cell); })) {
            world.notes.emplace_back(where, "Cells of portal " + inQuotes(portal.name) + " lie off " + inQuotes(name) +
                                                ", and are left out.");
        }
        if (level >= 0 && findNamed(world.levels[level].own->portals, portal.name) != nullptr) {
            world.notes.emplace_back(where, inQuotes(name) + " has a portal " + inQuotes(portal.name) +
                                                " of its own, so findings give this one a number after its name.");
        }
    }
}

} // namespace

WorldReader::Known WorldReader::readLevel(const ListedLevel& listed, const WorldFile& file, const Mapping& mapping,
                                          const std::shared_ptr<SourceCache>& cache) {
    Known known{.stamps = {{listed.file, stampOf(listed.file)}}};
    try {
        MapInPlace read = listed.isInPlace ? readMapInPlace(listed.file, mapping, {listed.ldtkLevel, {}, cache})
                                           : MapInPlace{readLevelFile(file.shownPath(listed.file))};
        for (const QString& path : read.filesRead) {
            known.stamps.try_emplace(path, stampOf(path));
        }
        if (read.file.definitions) {
            known.stamps.try_emplace(read.file.definitions->path, stampOf(read.file.definitions->path));
        }
        known.level = {.name = listed.name,
                       .own = std::make_shared<const Level>(std::move(read.file.level)),
                       .file = (listed.isInPlace ? file.shownPath(read.file.path) : read.file.path).toStdString(),
                       .lines = std::make_shared<const EntryLines>(std::move(read.file.lines)),
                       .bake = read.file.bake,
                       .isInPlace = listed.isInPlace,
                       .cautions = read.decisions.cautions,
                       .origin = read.origin,
                       .portalsInFileCells = read.decisions.portalsInFileCells,
                       .alignedPortals = read.decisions.alignedPortals,
                       .unreadPortals = read.decisions.unreadPortals,
                       .sharedMarkerNames = read.decisions.sharedMarkerNames};
        known.decisions = std::move(read.decisions);
    } catch (const FileError& error) {
        known.error = error;
        known.stamps.try_emplace(error.file, stampOf(error.file));
    }
    return known;
}

void WorldReader::watch(const QString& path) {
    // A folder changes when a file comes or goes.
    for (const QString& each : {path, QFileInfo(path).absolutePath()}) {
        if (!watched_.contains(each)) {
            watched_[each] = stampOf(each);
        }
    }
}

bool WorldReader::isOutdated() {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(watched_, [](const auto& stamp) { return stampOf(stamp.first) != stamp.second; });
}

void WorldReader::refresh(std::span<const ListedLevel> listed, const WorldFile& file,
                          const std::shared_ptr<SourceCache>& cache, WorldSearchOptions options) {
    const QString mappingPath = file.mapping ? listedFiles(file, *file.mapping).front() : QString();
    const Stamps mappingStamp = file.mapping ? Stamps{{mappingPath, stampOf(mappingPath)}} : Stamps();
    if (file.mapping) {
        watch(mappingPath);
    }
    Stamps now;
    const auto isCurrent = [&](const auto& stamp) {
        return (now.contains(stamp.first) ? now.at(stamp.first) : now[stamp.first] = stampOf(stamp.first)) ==
               stamp.second;
    };
    std::vector<const ListedLevel*> stale;
    for (const ListedLevel& level : listed) {
        const Stamps& stamps = known_[level.name].stamps;
        if (!stamps.contains(level.file) || !std::ranges::all_of(stamps, isCurrent) ||
            (level.isInPlace && mappingStamp != mappingStamp_)) {
            stale.push_back(&level);
        }
    }
    const Mapping mapping = file.mapping && !stale.empty() ? readMapping(file.shownPath(mappingPath)) : Mapping();
    std::atomic<std::size_t> cells = 0;
    parallelFor(stale.size(), options.jobs, [&](std::size_t index) {
        options.stop.throwIfRequested();
        Known read = readLevel(*stale[index], file, mapping, cache);
        Known& known = known_.at(stale[index]->name);
        if (read.error) {
            std::tie(known.error, known.stamps) = std::tie(read.error, read.stamps);
            return;
        }
        cells += read.level.own->grid.cellCount();
        if (cells > maxWorldCells) {
            throw FileError(file.path, file.levels.front().line,
                            "the levels of a world can have at most " + std::to_string(maxWorldCells) +
                                " cells in all");
        }
        known = std::move(read);
    });
    mappingStamp_ = mappingStamp;
    for (const ListedLevel& level : listed) {
        watched_.insert(known_.at(level.name).stamps.begin(), known_.at(level.name).stamps.end());
    }
}

void WorldReader::settleLevels(World& world) const {
    for (std::size_t portal = 0; portal < world.portals.size(); ++portal) {
        if (const int level = world.indexOf(world.portals[portal].level); level >= 0) {
            world.levels[level].worldPortals.push_back(portal);
        }
    }
    const bool keepsOrigins = originsOf(world) == originsOf(last_);
    // A level that is as it was stays the same object, so that what is known about it still holds.
    for (int index = 0; index < std::ssize(world.levels); ++index) {
        WorldLevel& member = world.levels[index];
        const int was = last_.indexOf(member.name);
        const auto isSame = [&](std::size_t now, std::size_t then) {
            return world.portals[now].portal == last_.portals[then].portal;
        };
        if (was >= 0 && last_.levels[was].own == member.own && last_.agents == world.agents && keepsOrigins &&
            std::ranges::equal(member.worldPortals, last_.levels[was].worldPortals, isSame)) {
            member.level = last_.levels[was].level;
        } else {
            world.setLevel(index, member.own);
        }
    }
}

void WorldReader::noteDecisions(World& world, const WorldFile& file) const {
    std::optional<Decisions> all;
    for (const WorldLevel& member : world.levels) {
        const Decisions& own = known_.at(member.name).decisions;
        if (member.isInPlace && !all) {
            all = own;
        } else if (member.isInPlace) {
            std::erase_if(all->idleRules, [&](int line) { return std::ranges::count(own.idleRules, line) == 0; });
            for (const auto& [subject, counts] : own.tallies) {
                std::ranges::for_each(
                    counts, [&sums = all->tallies[subject]](const auto& item) { sums[item.first] += item.second; });
            }
        }
    }
    for (const std::string& sentence : tallySentences(all.value_or(Decisions()))) {
        world.notes.push_back({{world.file, file.mapping.value_or(file.levels.front()).line}, sentence});
    }
}

WorldReading WorldReader::read(const std::string& text, const QString& path, WorldSearchOptions options) {
    const std::scoped_lock lock(mutex_);
    if (QFileInfo::exists(journalOf(path))) {
        throw FileError(
            path, 0, "a rename of one of its levels was interrupted; open the world in the editor, which finishes it");
    }
    for (auto& [watched, stamp] : watched_) {
        stamp = stampOf(watched);
    }
    watch(path);
    WorldFile file = parseWorldFile(text, path);
    const auto cache = std::make_shared<SourceCache>();
    const std::vector<ListedLevel> listed = listLevels(file, *cache);
    for (const ListedLevel& level : listed) {
        watch(level.file);
        watch(level.layoutFile.isEmpty() ? path : level.layoutFile);
    }
    WorldReading reading;
    for (const WorldFile::Listed& entry : file.includes) {
        reading.includes += listedFiles(file, entry);
    }
    reading.includes.removeDuplicates();
    std::ranges::for_each(reading.includes, [this](const QString& include) { watch(include); });
    addIncludedPortals(file, reading.includes);
    refresh(listed, file, cache, options);

    World& world = reading.world = file.world;
    std::vector<std::string_view> names;
    for (const ListedLevel& level : listed) {
        names.push_back(level.name);
        const Known& known = known_.at(level.name);
        if (known.error && std::ranges::none_of(reading.errors, [&](const FileError& other) {
                return std::string_view(other.what()) == known.error->what();
            })) {
            reading.errors.push_back(*known.error);
        }
        if (known.level.own) {
            place(world.levels.emplace_back(known.level), level, file);
        }
    }
    if (!std::ranges::binary_search(names, world.start.level)) {
        throw FileError(path, world.lines.rest,
                        "`start` names " + shown(world.start.level) + ", but there is no such level" +
                            yaml::suggestion(world.start.level, names));
    }
    if (world.levels.empty()) {
        throw FileError(reading.errors.front());
    }
    splitPlanesByTileSize(world, file);
    settleLevels(world);
    expandAcceptedLevels(world);
    noteDecisions(world, file);
    noteIdleNames(world, file);

    last_ = world;
    return reading;
}

World readWorld(const QString& path, WorldSearchOptions options) {
    WorldReading reading = WorldReader().read(readFile(path), path, options);
    if (!reading.errors.empty()) {
        throw FileError(reading.errors.front());
    }
    return std::move(reading.world);
}

QStringList ownLevelFiles(const QString& worldPath) {
    WorldFile file = parseWorldFile(readFile(worldPath), worldPath);
    SourceCache cache;
    QStringList paths;
    for (const ListedLevel& level : listLevels(file, cache)) {
        if (!level.isInPlace) {
            paths << file.shownPath(level.file);
        }
    }
    return paths;
}

} // namespace navkiln
