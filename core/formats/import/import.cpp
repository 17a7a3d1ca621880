#include "core/formats/import/import.h"

#include "core/formats/files.h"
#include "core/formats/images/sheet_facts.h"
#include "core/formats/import/takeover.h"
#include "core/formats/mapping/interpreter.h"
#include "core/formats/text.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/rows.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/resize.h"
#include "core/level/entries.h"
#include "core/level/schema/key.h"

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
std::string paintHash(const Level& level, const FenceLayer& fences) {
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
    if (level.source->isFenced) {
        hash.addData(QByteArray::fromStdString(yaml::membersText(yaml::fenceRows(fences, level.grid), 0, "\n")));
    }
    for (const Section section : {Section::Doors, Section::Portals}) {
        const schema::Key& key = schema::sectionKey(section);
        Level one{.grid = level.grid};
        const schema::KeyValue all = key.get(&level);
        for (const auto& [theirs, ours] : section == Section::Doors ? level.source->doors : level.source->portals) {
            if (const schema::KeyValue* entry = findNamed(all.items, ours)) {
                key.set(&one, {.items = {{.shape = entry->shape, .name = theirs, .items = entry->items}}});
                hash.addData(QByteArray::fromStdString(yaml::membersText(yaml::entriesTree(one, {}), 0, "\n")));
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

Topology topologyFor(const SourceMap& source, const QString& path, std::optional<Topology> wanted, const Level* own) {
    const bool hasTopology = importerFor(path)->hasTopology;
    const Topology given = source.level.grid.topology;
    if (wanted && hasTopology && *wanted != given && (isHex(*wanted) || isHex(given))) {
        throw EditRefused("the map is " + nameOf(given) + ", and its art does not fit " + nameOf(*wanted));
    }
    const bool keepsOwn = own != nullptr && (!hasTopology || (!isHex(own->grid.topology) && !isHex(given)));
    return wanted.value_or(keepsOwn ? own->grid.topology : given);
}

/// An exported map is read as the level in it was, unless a mapping is given.
Mapping mappingFor(const SourceMap& source, Mapping mapping, const Level* own) {
    if (source.exported && mapping.features.empty() && mapping.file.isEmpty()) {
        const Mapping earlier = mappingOf(source.exported->level);
        mapping.takeRules(earlier);
        mapping.features = earlier.features;
        mapping.renamed.insert(earlier.renamed.begin(), earlier.renamed.end());
    }
    if (own != nullptr) {
        mapping.terrains.insert(mapping.terrains.end(), own->terrains.begin(), own->terrains.end());
    }
    for (const std::string& name : source.exported ? source.exported->recosted : std::vector<std::string>()) {
        mapping.terrains.insert(mapping.terrains.begin(), *findNamed(source.exported->level.terrains, name));
    }
    return mapping;
}

/// Ties each tile that says what terrain it is, and has that terrain wherever it lies, so that painting it does too.
void tieTiles(SourceMap& read) {
    Level& level = read.level;
    std::map<FeatureId, bool> agrees;
    for (const FeatureLayer& layer : read.featureLayers) {
        forEachCell(layer.tiles.bounds(), [&](Cell cell) {
            const FeatureId id = layer.features.at(cell);
            if (id != 0 && read.feature(id).reading.terrain && !read.feature(id).reading.isGuess) {
                agrees.try_emplace(id, true).first->second &=
                    read.feature(id).reading.terrain->name == level.terrainAt(cell).name;
            }
        });
    }
    for (const auto& [id, isAlways] : agrees) {
        if (const Feature& feature = read.feature(id); isAlways && !feature.tile.empty()) {
            level.tilesets[feature.tile.tileset()].terrains[feature.tile.index()] = feature.reading.terrain->name;
        }
    }
}

Source recordOf(const SourceMap& read, const QString& path, const ImportOptions& options, const Mapping& mapping) {
    Source record{.file = QFileInfo(path).absoluteFilePath().toStdString(),
                  .level = options.choice.level,
                  .gridLayer = options.choice.gridLayer,
                  .origin = read.origin,
                  .rules = mapping.file.toStdString(),
                  .isFenced = !read.level.fences.empty(),
                  .mapping = mapping.features,
                  .markers = read.markerNames,
                  .renamedTerrains = mapping.renamed};
    std::ranges::transform(read.otherFiles, std::back_inserter(record.uses), &QString::toStdString);
    record.uses.resize(record.uses.size() + (record.rules.empty() ? 0 : 1), record.rules);
    record.hash = options.isInPlace ? "" : sourceHash(record);
    return record;
}

} // namespace

ImportOptions importOptionsOf(const Level& level) {
    return {{level.source->level, level.source->gridLayer}, mappingOf(level)};
}

bool editsSourceEntries(const Level& level, const Level& fresh, Cell shift) {
    Level moved{.doors = fresh.doors, .portals = fresh.portals};
    shiftPositions(moved, shift);
    const auto differ = [](const auto& originals, const auto& entries,
                           const std::map<std::string, std::string>& names) {
        return std::ranges::any_of(originals, [&](auto original) {
            original.name = names.contains(original.name) ? names.at(original.name) : original.name;
            return std::ranges::count(entries, original) == 0;
        });
    };
    return differ(moved.doors, level.doors, level.source->doors) ||
           differ(moved.portals, level.portals, level.source->portals);
}

Imported levelFromSource(const SourceMap& source, const QString& path, const ImportOptions& options,
                         const Level* existing) {
    const Level* own = existing != nullptr ? existing : source.exported ? &source.exported->level : nullptr;
    const Mapping mapping = mappingFor(source, options.mapping, own);
    try {
        SourceMap read = source;
        read.level.grid.topology =
            topologyFor(source, path, options.topology ? options.topology : mapping.topology, own);
        refitFences(read.level, source.level.grid);
        read = interpret(read, mapping);
        if (!options.isInPlace) {
            tieTiles(read);
        }
        Level& fresh = read.level;
        fresh.source = recordOf(read, path, options, mapping);

        Imported imported{.notes = read.notes, .lines = read.entryLines, .decisions = read.decisions};
        Takeover taken = takeOver(own != nullptr ? *own : Level{.name = fresh.name, .properties = fresh.properties},
                                  fresh, imported.notes);
        imported.level = std::move(taken.level);
        imported.movedBack = std::move(taken.movedBack);
        GridShape& grid = imported.level.grid;
        grid.corners = mapping.corners.value_or(grid.corners);
        grid.diagonalCost = mapping.diagonalCost.value_or(grid.diagonalCost);
        if (existing != nullptr && source.exported) {
            imported.level.properties = source.exported->level.properties;
        }
        if (options.isInPlace) {
            imported.level.source.reset();
            return imported;
        }
        // Of the source's fences alone, so that any that were drawn here count as painted.
        imported.level.source->painted = paintHash(imported.level, fresh.fences);
        if (const std::string now = existing != nullptr ? paintHash(*existing, existing->fences) : ""; !now.empty()) {
            imported.replacesPaint = now != existing->source->painted && now != imported.level.source->painted;
        }
        noteMissingArt(imported);
        if (!read.decisions.alignedPortals.empty()) {
            imported.notes.emplace_back("A level's portal has one destination, so `aligned` is not kept. It holds "
                                        "where a world lists the map itself.");
        }
        if (!imported.movedBack.empty()) {
            imported.notes.insert(imported.notes.begin(),
                                  "What was moved in Navkiln goes back to where the source has it: " +
                                      entriesText(imported.movedBack) + ".");
        }
        if (imported.replacesPaint) {
            imported.notes.insert(imported.notes.begin(),
                                  "Cells or tiles that were painted in Navkiln, and edits to the source's fences, "
                                  "doors and portals, are replaced by the source's.");
        }
        return imported;
    } catch (const RuleError& error) {
        throw FileError(mapping.file, error.line, error.what());
    } catch (const TextError& error) {
        throw FileError(path, error.line, error.what());
    } catch (const EditRefused& refusal) {
        throw FileError(path, 0, refusal.what());
    }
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
