#include "core/formats/files.h"
#include "core/formats/import/import.h"
#include "core/formats/mapping/interpreter.h"
#include "core/formats/tiled/json_form.h"
#include "core/formats/tiled/map_draft.h"
#include "core/formats/tiled/map_reader.h"
#include "core/formats/tiled/own_additions.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_tree.h"
#include "core/level/art/terrain_art.h"
#include "core/level/edits/fence_figures.h"
#include "core/level/edits/sharing.h"
#include "core/level/versions/cell_layers.h"
#include "core/level/versions/shift.h"
#include "core/text/numbers.h"

#include <QJsonDocument>

namespace navkiln {
namespace tiled {
namespace {

const Element* ownPropertyOf(const Element& owner) {
    const Element* properties = owner.child(u"properties");
    const auto isOwn = [](const Element& property) { return property.get(u"name") == ownProperty; };
    return properties == nullptr || std::ranges::none_of(properties->children, isOwn)
               ? nullptr
               : &*std::ranges::find_if(properties->children, isOwn);
}

/// Takes out what an earlier export added. Returns whether that had a terrain for every cell.
bool removeOwnAdditions(Element& map) {
    if (ownPropertyOf(map) == nullptr) {
        return false;
    }
    bool hasTerrainLayer = false;
    for (const char* tag : {"tileset", "layer", "objectgroup", "imagelayer"}) {
        for (Element* element : layersTagged(map, tag)) {
            const Element* property = ownPropertyOf(*element);
            hasTerrainLayer = hasTerrainLayer || (property != nullptr && element->tag == "layer" &&
                                                  property->get(u"value") == role::terrain);
            if (property != nullptr || (hasTerrainLayer && element->get(u"name") == "Markers")) {
                element->tag.clear();
            }
        }
    }
    removeUntagged(map);
    std::erase_if(map.ownChild("properties").children,
                  [](const Element& property) { return property.get(u"name") == ownProperty; });
    return hasTerrainLayer;
}

/// Makes the paths in a map start from another folder.
void rebase(Element& element, const QDir& from, const QDir& to) {
    const QString attribute = element.tag == "object"                              ? "template"
                              : element.tag == "tileset" || element.tag == "image" ? "source"
                              : element.get(u"type") == "file"                     ? "value"
                                                                                   : "";
    if (const QString path = element.get(attribute); !path.isEmpty() && QDir::isRelativePath(path)) {
        element.set(attribute, to.relativeFilePath(resolvedPath(from, path)));
    }
    for (Element& child : element.children) {
        rebase(child, from, to);
    }
}

Element emptyMap(Topology topology, const View& view) {
    Element map{"map",
                {{"version", "1.8"},
                 {"orientation", isHex(topology)  ? (view.isometric ? "staggered" : "hexagonal")
                                 : view.isometric ? "isometric"
                                                  : "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", ""},
                 {"height", ""},
                 {"tilewidth", QString::number(view.tileWidth)},
                 {"tileheight", QString::number(view.tileHeight)},
                 {"infinite", "0"}}};
    if (isHex(topology)) {
        map.setNumber("hexsidelength", view.hexSide);
        map.set("staggeraxis", isFlatTop(topology) ? "x" : "y");
        map.set("staggerindex", isShiftedLine(topology, 0) ? "even" : "odd");
    }
    return map;
}

class MapWriter {
public:
    MapWriter(const Level& level, const QString& path)
        : level_(level), draft_{.level = level, .path = path, .view = viewToExport(level), .own = level} {}

    std::vector<ExportedFile> write() {
        const bool hasOriginal = startFromSource();
        if (!hasOriginal) {
            draft_.map = emptyMap(level_.grid.topology, draft_.view);
            draft_.own.source.reset();
        }
        if (!hasOriginal || draft_.original.level.grid.bounds() != level_.grid.bounds()) {
            draft_.map.setNumber("width", level_.grid.width);
            draft_.map.setNumber("height", level_.grid.height);
        }
        startCounters();
        updateProperties(draft_.map, draft_.original.level.properties, level_.properties);
        writeTilesets(draft_);
        writeTileLayers(draft_);
        writePictures(draft_);
        writeMarkers(draft_);
        writeGroundLayers(!hasOriginal || isOwnMap_);
        writeOwnEntries();
        writeDifferences(hasOriginal);
        const std::string bytes = isJsonName(draft_.path)
                                      ? QJsonDocument(jsonOf(draft_.map, JsonUse::File)).toJson().toStdString()
                                      : xmlText(draft_.map, draft_.path);
        draft_.files.push_back({.path = draft_.path, .bytes = bytes, .notes = draft_.notes});
        return std::move(draft_.files);
    }

private:
    SourceMap interpreted(const QString& path) const try {
        SourceMap source = readMap({jsonOf(draft_.map, JsonUse::Reading), path});
        source.nameInWorld = QFileInfo(QString::fromStdString(level_.source->file)).completeBaseName().toStdString();
        return interpret(source, mapping_);
    } catch (const TextError& error) {
        throw FileError(path, 0, error.what());
    }

    bool startFromSource() {
        const QString file = QString::fromStdString(level_.source ? level_.source->file : "");
        const std::string hash =
            QDir::match("*.tmx *.tmj *.json", QFileInfo(file).fileName()) ? sourceHash(*level_.source) : "other";
        if (hash.empty()) {
            draft_.notes.push_back(
                "The map that the level came from, " + file.toStdString() +
                ", or a file that it uses, is not there. So its objects, classes and properties are not as they were.");
        }
        if (hash.empty() || hash == "other" || importerFor(file)->read != readTiledMap) {
            return false;
        }
        if (hash != level_.source->hash) {
            throw FileError(file, 0,
                            "this map, or a file that it uses, has changed since the level was imported. An export "
                            "would lose that work, so re-import the level first");
        }
        mapping_ = mappingOf(level_);
        draft_.map = readMapElement(file);
        isOwnMap_ = removeOwnAdditions(draft_.map);
        draft_.original = interpreted(file);
        const Level& original = draft_.original.level;
        if (original.grid.topology != level_.grid.topology &&
            (isHex(original.grid.topology) || isHex(level_.grid.topology))) {
            draft_.notes.emplace_back("The level has another kind of grid than the map that it came from, so that "
                                      "map's objects, classes and properties are not as they were.");
            draft_.original = {};
            return false;
        }
        draft_.view = original.view;
        if (const QDir from = QFileInfo(file).absoluteDir(); from != QFileInfo(draft_.path).absoluteDir()) {
            rebase(draft_.map, from, QFileInfo(draft_.path).absoluteDir());
        }
        followResize();
        return true;
    }

    void followResize() {
        if (draft_.map.number(u"infinite") != 0) {
            draft_.shift = draft_.original.origin - level_.source->origin;
        }
        if (draft_.original.level.grid.bounds() != level_.grid.bounds() && draft_.shift == Cell()) {
            const Shift shift = findShift(draft_.original.level, level_);
            draft_.shift = shift.by;
            if (!shift.isCertain) {
                draft_.notes.push_back(
                    "The level was resized, and it is not certain on which sides. The map's objects have moved by " +
                    cellText(shift.by) + "; check their positions.");
            }
        }
        draft_.origin = draft_.map.number(u"infinite") != 0 ? draft_.original.origin - draft_.shift : Cell();
        draft_.own.source->origin = draft_.origin;
    }

    /// Past every id in use. Layers that have none get one, but objects keep what they have.
    void startCounters() {
        std::vector<Element*> layers;
        for (const char* tag : {"layer", "objectgroup", "imagelayer", "group"}) {
            std::ranges::copy(layersTagged(draft_.map, tag), std::back_inserter(layers));
        }
        const auto pass = [&](const QString& counter, const Element& element) {
            draft_.map.setNumber(counter, std::max(draft_.map.number(counter), element.number(u"id") + 1));
        };
        pass("nextlayerid", {});
        pass("nextobjectid", {});
        for (Element* layer : layers) {
            pass("nextlayerid", *layer);
            std::ranges::for_each(layersTagged(*layer, "object"),
                                  [&](const Element* object) { pass("nextobjectid", *object); });
        }
        for (Element* layer : layers) {
            if (!layer->has(u"id")) {
                layer->attributes.emplace(layer->attributes.begin(), "id", draft_.takeId("nextlayerid"));
            }
        }
    }

    std::uint32_t terrainId(Cell cell) {
        firstTerrainId_ = firstTerrainId_ != 0 ? firstTerrainId_ : writeTerrainTileset(draft_);
        return firstTerrainId_ + level_.cells.at(cell);
    }

    std::vector<std::uint32_t> artIds(const TerrainTiler& tiler, bool isTop) {
        std::vector<std::uint32_t> ids;
        std::map<std::pair<int, Quarters>, std::vector<std::size_t>> cellsOfPiece;
        forEachCell(level_.grid.bounds(), [&](Cell cell) {
            const TerrainTiler::Tiles tiles = tiler.at(cell);
            if (isTop && tiles.quarters) {
                cellsOfPiece[{tiles.top.tileset(), *tiles.quarters}].push_back(ids.size());
            }
            ids.push_back(draft_.idOf(isTop ? tiles.top : tiles.under));
        });
        std::vector<std::pair<int, Quarters>> pieces;
        std::ranges::for_each(cellsOfPiece, [&](const auto& piece) { pieces.push_back(piece.first); });
        std::uint32_t id = pieces.empty() ? 0 : writeQuarteredTileset(draft_, pieces);
        for (const auto& [piece, offsets] : cellsOfPiece) {
            std::ranges::for_each(offsets, [&](std::size_t offset) { ids[offset] = id; });
            ++id;
        }
        return ids;
    }

    /// Below all other layers.
    void writeGroundLayers(bool withTerrain) {
        std::vector<Element> layers;
        if (withTerrain) {
            terrainId({});
            draft_.setTiles(layers.emplace_back(draft_.newLayer("layer", "Navkiln terrain", role::terrain)),
                            [this](Cell cell) { return terrainId(cell); });
        }
        const TerrainTiler tiler(level_);
        for (const bool isTop :
             std::ranges::any_of(level_.terrains, [](const Terrain& terrain) { return terrain.art.has_value(); })
                 ? std::vector{false, true}
                 : std::vector<bool>()) {
            Element& layer =
                layers.emplace_back(draft_.newLayer("layer", isTop ? "Navkiln art" : "Navkiln art below", role::art));
            layer.set("locked", "1");
            const std::vector<std::uint32_t> ids = artIds(tiler, isTop);
            setProperty(layer, artHashProperty, QString::fromStdString(artHash(ids)));
            draft_.setTiles(layer, [&](Cell cell) { return ids[level_.grid.offsetOf(cell)]; });
        }
        std::vector<Element>& all = draft_.map.children;
        all.insert(std::ranges::find_if(all, [](const Element& child) { return child.has(u"id"); }), layers.begin(),
                   layers.end());
    }

    void writeOwnEntries() {
        Level& own = draft_.own;
        own.fences = {};
        setAllShared(own, false);
        const std::vector<Portal>& originals = draft_.original.level.portals;
        std::erase_if(own.portals, [&](const Portal& portal) { return std::ranges::count(originals, portal) > 0; });
        if (own.source) {
            own.source = {.file = QFileInfo(draft_.path).absoluteFilePath().toStdString(),
                          .origin = own.source->origin,
                          .rules = own.source->rules,
                          .mapping = own.source->mapping,
                          .markers = own.source->markers,
                          .doors = own.source->doors,
                          .portals = own.source->portals,
                          .renamedTerrains = own.source->renamedTerrains};
            if (editsSourceEntries(level_, draft_.original.level, draft_.shift)) {
                draft_.notes.emplace_back(
                    "Changes to doors and portals that came from the map's objects are left out. Make them in Tiled.");
            }
        }
        setProperty(draft_.map, ownProperty,
                    QString::fromStdString(
                        yaml::membersText(yaml::entriesTree(own, QFileInfo(draft_.path).absoluteDir()), 0, "\n")));
    }

    /// Adds the cells and fences that the map would not give as it now stands.
    void writeDifferences(bool hasOriginal) {
        SourceMap now;
        now.level.grid = level_.grid;
        if (hasOriginal) {
            now = interpreted(draft_.path);
        }
        const Cell shift = now.origin - draft_.origin;
        const CellRect shared = overlapOf(now.level.grid.bounds(), level_.grid.bounds(), shift);
        const CellSet painted = !hasOriginal ? CellSet()
                                             : changedCells(now.level, level_, {}, shift)
                                                   .united(CellSet(level_.grid.bounds()).without(CellSet(shared)));
        const std::vector<Fence> fences = changedFences(now.level, level_, shift);
        if (!painted.empty()) {
            terrainId({});
            Element layer = draft_.newLayer("layer", "Navkiln painted terrain", role::painted);
            layer.set("visible", "0");
            draft_.setTiles(layer,
                            [&](Cell cell) -> std::uint32_t { return painted.contains(cell) ? terrainId(cell) : 0; });
            draft_.map.add(std::move(layer));
        }
        if (!fences.empty()) {
            draft_.map.add(fenceLayer(fences));
        }
        if (hasOriginal && !isOwnMap_ && (!painted.empty() || !fences.empty())) {
            draft_.notes.push_back(
                "The level differs from what the map's own layers say on " + counted(painted.size(), "cell") + " and " +
                counted(fences.size(), "side") +
                ". Those are in layers named \"Navkiln\", which a game does not read unless you teach it to.");
        }
    }

    Element fenceLayer(std::span<const Fence> fences) {
        const Topology topology = level_.grid.topology;
        const QTransform toObjects = draft_.geometry().objectsToPlane.inverted();
        Element layer = draft_.newLayer("objectgroup", "Navkiln fences", role::fences);
        for (const Fence& fence : fences) {
            const auto [end, start] =
                endsOfSide(topology, fence.bar == Bar::Leaving ? fence.fromBeyond(topology) : fence);
            const QLineF line = toObjects.map(QLineF(start.x, start.y, end.x, end.y));
            Element& object =
                layer.add({"object", {{"id", draft_.takeId("nextobjectid")}, {"type", fenceClass(fence.bar)}}});
            object.setNumber("x", line.x1());
            object.setNumber("y", line.y1());
            object.add({"polyline",
                        {{"points", QString::fromStdString("0,0 " + roundedText(line.dx(), 4) + "," +
                                                           roundedText(line.dy(), 4))}}});
        }
        return layer;
    }

    const Level& level_;
    MapDraft draft_;
    Mapping mapping_;
    bool isOwnMap_ = false; ///< The source is a level of Navkiln's own that was exported.
    std::uint32_t firstTerrainId_ = 0;
};

} // namespace
} // namespace tiled

std::vector<ExportedFile> tiledFiles(const Level& level, const QString& path) {
    return tiled::MapWriter(level, path).write();
}

} // namespace navkiln
