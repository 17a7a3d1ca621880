#include "core/formats/export/exports.h"

namespace navkiln {

std::string navBytes(const World& world, int level, const Preparations& preparations) {
    WorldLevel member = world.levels[level];
    member.position = world.isJoined ? member.position : std::nullopt;
    Level whole = *member.level;
    for (const Agent& agent :
         world.agents.empty() ? world.levels[world.levelNamed(world.start.level)].level->agents : world.agents) {
        if (findNamed(whole.agents, agent.name) == nullptr) {
            whole.agents.push_back(agent);
        }
    }
    whole.portals = world.plainPortalsOf(member);
    const bool isFresh = bakeState(whole, member.bake.get()) == BakeState::Fresh;
    return navBytes(whole, isFresh ? *member.bake : bakeLevel(whole).bake, preparations, &member);
}

QStringList navPathsOf(const World& world, const QDir& folder) {
    QStringList paths;
    for (const WorldLevel& member : world.levels) {
        paths << folder.filePath(QString::fromStdString(member.name).replace('\\', '_') + ".nav");
    }
    return paths;
}

void writeNavFiles(const World& world, const QDir& folder, const Preparations& preparations) {
    // All are made before any is written, so that a failure leaves no mix of old and new.
    std::vector<std::string> files(world.levels.size());
    for (int level = 0; level < std::ssize(files); ++level) {
        try {
            files[level] = navBytes(world, level, preparations);
        } catch (const BakeFailure& failure) {
            const FileLine place = world.placeOf(level, failure.entry);
            throw LevelNotBaked(QString::fromStdString(place.file), place.line, failure.what());
        } catch (const UnfitSearch& refusal) {
            throw FileError(QString::fromStdString(world.levels[level].file), 0, refusal.what());
        }
    }
    folder.mkpath(".");
    for (std::size_t level = 0; const QString& path : navPathsOf(world, folder)) {
        writeFile(path, files[level++]);
    }
}

} // namespace navkiln
