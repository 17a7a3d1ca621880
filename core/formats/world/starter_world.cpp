#include "core/formats/world/starter_world.h"

#include "core/formats/world/file_kinds.h"
#include "core/formats/world/world_reader.h"
#include "core/formats/yaml/emit.h"
#include "core/world/world_reach.h"

#include <set>

namespace navkiln {
namespace {

/// One for each folder and extension.
std::set<QString> patternsUnder(const QString& folder, const QString& worldPath) {
    const QDir base = QFileInfo(worldPath).absoluteDir();
    std::set<QString> patterns;
    for (const QString& path : filesMatching(QFileInfo(folder).absoluteFilePath(), "**")) {
        const QFileInfo file(path);
        if (!QDir::match("*.yaml *.yml *.json *.tmx *.tmj *.ldtk *.world", file.fileName())) {
            continue;
        }
        if (const FileKind kind = kindOfFile(path); kind != FileKind::Other && kind != FileKind::World) {
            patterns.insert(base.relativeFilePath(file.dir().filePath("*." + file.suffix())));
        }
    }
    return patterns;
}

/// Spawn markers or, without any, the places that the most portals lead to.
std::vector<Destination> likelyStarts(const WorldGrids& grids) {
    constexpr std::size_t mostTried = 24;
    std::vector<Destination> starts;
    std::map<std::string, std::pair<int, Destination>> arrivals;
    for (const WorldLevel& member : grids.world().levels) {
        for (const Marker& marker : member.level->markers) {
            if (const Destination spawn{member.name, std::nullopt, marker.name};
                marker.kind == MarkerKind::Spawn && !grids.placesOf(spawn).empty()) {
                starts.push_back(spawn);
            }
        }
        for (const Portal& portal : member.level->portals) {
            if (!grids.placesOf(portal.to).empty()) {
                ++arrivals.try_emplace(portal.to.level, 0, portal.to).first->second.first;
            }
        }
    }
    std::multimap<int, Destination, std::greater<>> ranked;
    std::ranges::for_each(arrivals, [&](const auto& arrival) { ranked.insert(arrival.second); });
    if (starts.empty()) {
        std::ranges::transform(ranked, std::back_inserter(starts), [](const auto& arrival) { return arrival.second; });
    }
    for (int level = 0; starts.empty() && level < grids.joined().levelCount(); ++level) {
        for (const CellIndex cell : grids.regionsOf(level).firstCells) {
            starts.push_back({grids.world().levels[level].name, grids.joined().grid(level).layout().cellOf(cell)});
        }
    }
    starts.resize(std::min(starts.size(), mostTried));
    return starts;
}

std::string worldText(const std::set<QString>& patterns, const Destination& start, const QString& mapping,
                      bool isJoined) {
    yaml::Node levels = yaml::flowList({});
    std::ranges::for_each(patterns,
                          [&](const QString& pattern) { levels.items.push_back(yaml::quoted(pattern.toStdString())); });
    const auto word = [](const std::string& text) { return yaml::flowText(yaml::word(text)); };
    return "navkiln_world: " + std::to_string(worldFormatVersion) + "\nlevels: " + yaml::flowText(levels) +
           "\nstart: {level: " + word(start.level) +
           (start.at ? ", at: " + cellText(*start.at) : ", marker: " + word(start.marker)) + "}\n" +
           (mapping.isEmpty() ? "" : "mapping: " + word(mapping.toStdString()) + "\n") +
           "joined: " + (isJoined ? "true" : "false") +
           "  # Whether the player can walk across the edge where two placed levels touch.\n";
}

} // namespace

StarterWorld starterWorld(const QString& folder, const QString& path, const QString& mapping,
                          WorldSearchOptions options) try {
    StarterWorld starter;
    const std::set<QString> patterns = patternsUnder(folder, path);
    if (patterns.empty()) {
        throw FileError(folder, 0, "there are no levels or maps in this folder");
    }
    const QString rules =
        mapping.isEmpty() ? "" : QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(mapping).absoluteFilePath());
    SourceCache sources;
    WorldFile draft = parseWorldFile(worldText(patterns, {"any", Cell()}, rules, false), path);
    const std::vector<ListedLevel> listed = listLevels(draft, sources);
    // LDtk's levels are usually walked between, and Tiled's worlds are often only a view.
    const bool isJoined =
        std::ranges::any_of(listed, [](const ListedLevel& level) { return !level.ldtkLevel.empty(); });
    Destination start{listed.front().name, Cell()};
    const WorldReading reading = WorldReader().read(worldText(patterns, start, rules, isJoined), path, options);
    if (!reading.errors.empty()) {
        throw FileError(reading.errors.front());
    }
    WorldCache cache;
    const WorldGrids grids(reading.world, cache, {}, {}, options);
    int most = 0;
    for (const Destination& likely : likelyStarts(grids)) {
        if (const int reached = WorldReach(grids, grids.cellOf(likely)).levelsReached(); reached > most) {
            most = reached;
            start = likely;
        }
    }
    starter.text = worldText(patterns, start, rules, isJoined);
    starter.levelCount = listed.size();
    starter.notes.push_back("The start is a guess: " + placeText(start) + " reaches " + counted(most, "level") +
                            ". Put in the game's own.");
    if (isJoined) {
        starter.notes.emplace_back("Levels that touch are taken to be joined, as LDtk's usually are.");
    }
    const auto hasPortals = [](const WorldLevel& member) { return !member.level->portals.empty(); };
    if (!isJoined && listed.size() > 1 && std::ranges::none_of(reading.world.levels, hasPortals)) {
        starter.notes.emplace_back(
            "No level has a portal. For another tool's maps, a rule in a mapping says which objects are portals.");
    }
    return starter;
} catch (const TextError& error) {
    throw FileError(folder, 0, std::string("looking through this folder ") + error.what());
}

} // namespace navkiln
