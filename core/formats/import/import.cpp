#include "core/formats/import/import.h"

#include "core/formats/files.h"
#include "core/formats/images/sheet_facts.h"
#include "core/formats/import/takeover.h"
#include "core/formats/text.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace navkiln {
namespace {

std::string shortHex(const QCryptographicHash& hash) {
    return hash.result().first(8).toHex().toStdString();
}

/// Of the map's cells and imported tiles, in a form that renaming or reordering entries leaves alone.
std::string paintHash(const Level& level) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    std::array<std::uint8_t, maxTerrains + 1> firstSeen{};
    std::uint8_t seen = 0;
    std::vector<std::uint8_t> row(level.grid.width);
    std::vector<Tile> tiles(level.grid.width);
    for (int y = 0; y < level.grid.height; ++y) {
        level.cells.read({0, y}, row);
        std::ranges::transform(row, row.begin(), [&](std::uint8_t terrain) {
            return firstSeen[terrain] != 0 ? firstSeen[terrain] : firstSeen[terrain] = ++seen;
        });
        hash.addData(QByteArrayView(row));
        for (const auto& [theirs, ours] : level.source->layers) {
            if (const TileLayer* layer = findNamed(level.tileLayers, ours)) {
                layer->tiles.read({0, y}, tiles);
                std::ranges::transform(tiles, row.begin(), [](Tile tile) {
                    return tile.empty() ? 0 : 1 + (tile.bits() & 0xFFFFFFU) % 251;
                });
                hash.addData(QByteArrayView(row));
            }
        }
    }
    return shortHex(hash);
}

void noteMissingArt(Imported& imported) {
    for (const Tileset& tileset : imported.level.tilesets) {
        if (const SheetFacts facts = sheetFacts(tileset); !facts.problem.empty()) {
            imported.notes.push_back("The tileset " + shown(tileset.name) + " cannot use " + facts.image + ". " +
                                     facts.problem + ". Its tiles are kept.");
        }
    }
}

void requireMapped(const SourceMap& source, const Mapping& mapping, const QString& path) {
    for (const UnreadFeature& feature : source.unread) {
        if (!mapping.features.contains(feature.key)) {
            throw FileError(path, feature.line, feature.cause);
        }
    }
}

void noteUnusedMapping(Imported& imported, const SourceMap& source, const Mapping& mapping) {
    const auto isUsed = [&](const auto& mapped) {
        return mapped.first == restFeature || std::ranges::count(source.features, mapped.first, &Feature::key) > 0;
    };
    if (!mapping.features.empty() && std::ranges::none_of(mapping.features, isUsed)) {
        imported.notes.emplace_back("Nothing that the mapping names is in this map.");
    }
}

} // namespace

ImportOptions importOptionsOf(const Level& level) {
    return {{level.source->level, level.source->gridLayer},
            {level.terrains, level.source->mapping, level.source->renamedTerrains}};
}

Imported levelFromSource(const SourceMap& source, const QString& path, const ImportOptions& options,
                         const Level* existing) try {
    requireMapped(source, options.mapping, path);
    const bool hasTopology = importerFor(path)->hasTopology;
    const Level* own = existing != nullptr ? existing : source.exported ? &*source.exported : nullptr;
    Level fresh = source.level;
    if (options.topology && hasTopology && *options.topology != fresh.grid.topology &&
        (isHex(*options.topology) || isHex(fresh.grid.topology))) {
        throw EditRefused("the map is " + nameOf(fresh.grid.topology) + ", and its art does not fit " +
                          nameOf(*options.topology));
    }
    const bool keepsOwnTopology =
        own != nullptr && (!hasTopology || (!isHex(own->grid.topology) && !isHex(fresh.grid.topology)));
    fresh.grid.topology = options.topology.value_or(keepsOwnTopology ? own->grid.topology : fresh.grid.topology);

    Source record{QFileInfo(path).absoluteFilePath().toStdString(), options.choice.level, options.choice.gridLayer,
                  source.origin};
    for (const QString& file : source.otherFiles) {
        record.uses.push_back(file.toStdString());
    }
    record.hash = sourceHash(record);
    record.markers = source.markerNames;
    record.mapping = options.mapping.features;
    record.renamedTerrains = options.mapping.renamed;
    fresh.source = std::move(record);
    Mapping mapping = options.mapping;
    if (own != nullptr) {
        mapping.terrains.insert(mapping.terrains.end(), own->terrains.begin(), own->terrains.end());
    }
    paintFeatures(fresh, source, mapping);

    Imported imported{.notes = source.notes,
                      .replacesPaint = existing != nullptr && existing->source->painted != paintHash(*existing)};
    Takeover taken = takeOver(own != nullptr ? *own : Level{.name = fresh.name, .properties = fresh.properties}, fresh,
                              imported.notes);
    imported.level = std::move(taken.level);
    imported.movedBack = std::move(taken.movedBack);
    imported.level.source->painted = paintHash(imported.level);
    noteMissingArt(imported);
    noteUnusedMapping(imported, source, options.mapping);
    if (!imported.movedBack.empty()) {
        imported.notes.insert(
            imported.notes.begin(),
            "What was moved in Navkiln goes back to where the source has it: " + entriesText(imported.movedBack) + ".");
    }
    if (imported.replacesPaint) {
        imported.notes.insert(imported.notes.begin(),
                              "Cells or tiles that were painted in Navkiln are replaced by the source's.");
    }
    return imported;
} catch (const EditRefused& refusal) {
    throw FileError(path, 0, refusal.what());
}

Imported importLevel(const QString& path, const ImportOptions& options) {
    return levelFromSource(readSource(path, options.choice), path, options);
}

std::string sourceHash(const Source& source) {
    // The editor asks after every stroke, so a file is read again only when it looks changed.
    static std::mutex mutex;
    static std::map<QString, std::pair<std::pair<QDateTime, qint64>, QByteArray>> known;
    const std::scoped_lock lock(mutex);
    std::vector<std::string> files = source.uses;
    files.push_back(source.file);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const std::string& file : files) {
        const QFileInfo info(QString::fromStdString(file));
        if (!info.isFile() || !info.isReadable() || info.size() > maxFileBytes) {
            return {};
        }
        auto& [stamp, digest] = known[info.filePath()];
        if (const std::pair now(info.lastModified(), info.size());
            stamp != now || now.first.msecsTo(QDateTime::currentDateTime()) < 2000) {
            digest = QCryptographicHash::hash(
                QByteArray::fromStdString(readFile(info.filePath())).replace("\r\n", "\n"), QCryptographicHash::Sha1);
            stamp = now;
        }
        hash.addData(digest);
    }
    return shortHex(hash);
}

} // namespace navkiln
