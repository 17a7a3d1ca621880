#pragma once

#include "core/formats/world/level_listing.h"
#include "core/formats/world/map_in_place.h"
#include "core/world/world_grids.h"

#include <QDateTime>

namespace navkiln {

struct WorldReading {
    World world;
    /// Of the levels that could not be read. The world lacks them, or has them as they were last read.
    std::vector<FileError> errors;
    QStringList includes;
};

/// Reads a world and, when it is asked again, only the levels whose files have changed. Calls take turns.
class WorldReader {
public:
    /// `text` stands for the file at `path`. Throws FileError, and Stopped.
    WorldReading read(const std::string& text, const QString& path, WorldSearchOptions options = {});

    /// Whether a file or folder of the last reading looks changed. It reads none of them.
    bool isOutdated();

private:
    using Stamps = std::map<QString, std::pair<qint64, QDateTime>>;

    struct Known {
        WorldLevel level;
        Decisions decisions;
        Stamps stamps; ///< Of the files that it was read from.
        std::optional<FileError> error;
    };

    static Known readLevel(const ListedLevel& listed, const WorldFile& file, const Mapping& mapping,
                           const std::shared_ptr<SourceCache>& cache);
    void watch(const QString& path);
    void refresh(std::span<const ListedLevel> listed, const WorldFile& file, const std::shared_ptr<SourceCache>& cache,
                 WorldSearchOptions options);
    void settleLevels(World& world) const;
    void noteDecisions(World& world, const WorldFile& file) const;

    std::mutex mutex_;
    std::map<std::string, Known> known_;
    Stamps mappingStamp_;
    World last_;
    Stamps watched_;
};

/// Throws FileError, also for the first level that cannot be read.
World readWorld(const QString& path, WorldSearchOptions options = {});

/// The files of the Navkiln levels that a world lists. Throws FileError.
QStringList ownLevelFiles(const QString& worldPath);

} // namespace navkiln
