#include "core/formats/yaml/level_reader.h"

#include "core/formats/level_file.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"
#include "core/formats/yaml/source_section.h"
#include "core/level/art/terrain_art.h"

#include <limits>
#include <set>

namespace navkiln::yaml {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The names of one section's entries, which other entries refer to.
class Names {
public:
    Names(const Node& root, Section section, std::string noun) : noun_(std::move(noun)) {
        if (const Node* entries = root.find(nameOf(section))) {
            for (const Node& key : entries->keys) {
                names_.insert(key.text);
            }
        }
    }

    void add(std::string_view name) { names_.insert(name); }

    std::string resolve(const std::string& name, int line, const std::string& subject) const {
        if (!names_.contains(name)) {
            const std::vector<std::string_view> known(names_.begin(), names_.end());
            throw TextError(line, subject + " names " + shown(name) + ", but there is no such " + noun_ +
                                      suggestion(name, known));
        }
        return name;
    }

    /// Empty when the value is absent.
    std::string one(const std::optional<Value>& value) const {
        return value ? resolve(value->text(), value->node().line, value->subject()) : "";
    }

    std::vector<std::string> many(const std::optional<Value>& value, std::size_t fewest = 0) const {
        std::vector<std::string> names;
        for (const Value& item : value ? value->list() : std::vector<Value>()) {
            names.push_back(one(item));
        }
        if (names.size() < fewest) {
            value->fail("needs at least " + counted(fewest, noun_));
        }
        return names;
    }

private:
    std::string noun_;
    std::set<std::string_view> names_;
};

std::string textOf(const std::optional<Value>& value) {
    return value ? value->text() : "";
}

bool flagOf(const std::optional<Value>& value, bool absent = false) {
    return value ? value->boolean() : absent;
}

int integerOf(const std::optional<Value>& value, int lowest, int highest) {
    return value ? value->integer(lowest, highest) : lowest;
}

std::optional<double> numberOf(const std::optional<Value>& value, double lowest, double highest) {
    return value ? std::optional(value->number(lowest, highest)) : std::nullopt;
}

/// An enum's first value is its default.
template <typename Enum>
Enum choiceOf(const std::optional<Value>& value) {
    return value ? value->choice<Enum>() : Enum{};
}

Property propertiesOf(const Record& record) {
    const auto value = record.find("properties");
    return value ? propertyOf(value->node()) : Property();
}

double terrainCostOf(const Value& value) {
    return value.is("blocked") ? blockedCost : value.number(minTerrainCost, maxTerrainCost, "blocked");
}

std::uint32_t colorOf(const Value& value) {
    std::string_view text = value.node().text;
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const bool brief = text.size() == 3 && value.node().text.starts_with('#');
    if ((text.size() != 6 && !brief) || text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
        value.failAsNot("a colour such as \"#80c0ff\"");
    }
    const std::string digits =
        brief ? std::string{text[0], text[0], text[1], text[1], text[2], text[2]} : std::string(text);
    return QByteArray::fromStdString(digits).toUInt(nullptr, 16);
}

/// Comes before any other check, since a later format may have keys that this one does not.
void requireKnownVersion(const Node& root) {
    if (root.kind == Kind::Null) {
        throw TextError(1, "the file is empty; a level starts with `navkiln: 1`");
    }
    const Node* version = root.find("navkiln");
    if (!version) {
        throw TextError(root.line, "this is not a Navkiln level: it has no `navkiln: 1` line");
    }
    const auto number = parseNumber(version->text);
    if (number > formatVersion) {
        throw TextError(version->line, "the level is in format " + version->text + ", but this Navkiln reads format " +
                                           std::to_string(formatVersion) + "; use a newer Navkiln");
    }
    if (number != formatVersion) {
        Value(*version, "`navkiln`").failAsNot("the format's number, " + std::to_string(formatVersion));
    }
}

GridShape readGrid(const Value& value) {
    const Record record(value, {"topology", "width", "height", "corners", "diagonal_cost"});
    return {record["topology"].choice<Topology>(), record["width"].integer(1, maxGridSide),
            record["height"].integer(1, maxGridSide), choiceOf<Corners>(record.find("corners")),
            numberOf(record.find("diagonal_cost"), 1, 2).value_or(GridShape().diagonalCost)};
}

Pixels pixelsOf(const std::optional<Value>& value, int lowest = -maxTilePixels, int highest = maxTilePixels) {
    const auto [x, y] = value ? value->pair(lowest, highest) : std::pair(0, 0);
    return {x, y};
}

View readView(const Value& value) {
    const Record record(value, {"tile_size", "hex_side", "isometric"});
    const Pixels size = pixelsOf(record["tile_size"], 1);
    return {size.x, size.y, integerOf(record.find("hex_side"), 0, maxTilePixels), flagOf(record.find("isometric"))};
}

SearchSettings readSearch(const Value& value, Topology topology) {
    const Record record(value, {"heuristic", "scale", "weight"});
    SearchSettings search{choiceOf<Heuristic>(record.find("heuristic"))};
    if (!heuristicFits(search.heuristic, topology)) {
        record["heuristic"].fail("is " + nameOf(search.heuristic) + ", which does not fit a " + nameOf(topology) +
                                 " grid; choose another, or `auto`");
    }
    if (const auto scale = record.find("scale"); scale && !scale->is("auto")) {
        search.scale = scale->number(0, maxScale, "auto");
    }
    search.weight = numberOf(record.find("weight"), 0, maxWeight).value_or(1);
    return search;
}

class LevelReader {
public:
    LevelReader(const Node& root, const QDir& folder)
        : root_(root), folder_(folder), terrains_(root, Section::Terrains, "terrain"),
          agents_(root, Section::Agents, "agent"), markers_(root, Section::Markers, "marker"),
          doors_(root, Section::Doors, "door"), tilesets_(root, Section::Tilesets, "tileset") {}

    Level read(bool withCells) {
        const Record top({root_, "the level"},
                         {"navkiln",    "name",  "grid",   "terrains", "agents",      "search", "markers",
                          "doors",      "links", "fields", "routes",   "checks",      "rules",  "accepted",
                          "properties", "view",  "source", "tilesets", "tile_layers", "cells",  "baked"});
        if (const auto baked = top.find("baked")) {
            baked->fail("must be the last section, with `baked:` on a line of its own");
        }
        level_.name = textOf(top.find("name"));
        level_.properties = propertiesOf(top);
        level_.grid = readGrid({top["grid"].node(), "`grid`"});
        if (const auto search = top.find("search")) {
            level_.search = readSearch({search->node(), "`search`"}, level_.grid.topology);
        }
        if (const auto view = top.find("view")) {
            level_.view = readView({view->node(), "`view`"});
        }
        if (const auto source = top.find("source")) {
            level_.source = readSourceSection({source->node(), "`source`"}, folder_);
        }
        level_.terrains = readTerrains();
        if (level_.terrains.empty()) {
            top["terrains"].fail("needs at least one terrain");
        }
        if (auto agents = entries(Section::Agents, "agent", &LevelReader::readAgent); agents.empty()) {
            agents_.add(level_.agents.front().name);
        } else {
            level_.agents = std::move(agents);
        }
        level_.markers = entries(Section::Markers, "marker", &LevelReader::readMarker);
        level_.doors = entries(Section::Doors, "door", &LevelReader::readDoor);
        level_.links = entries(Section::Links, "link", &LevelReader::readLink);
        level_.fields = entries(Section::Fields, "field", &LevelReader::readField, maxFields);
        level_.routes = entries(Section::Routes, "route", &LevelReader::readRoute);
        level_.checks = entries(Section::Checks, "check", &LevelReader::readCheck);
        level_.rules = entries(Section::Rules, "rule", &LevelReader::readRule);
        level_.accepted = entries(Section::Accepted, "accepted finding", &LevelReader::readAcceptance);
        level_.tilesets = entries(Section::Tilesets, "tileset", &LevelReader::readTileset, maxTilesets);
        level_.tileLayers =
            entries(Section::TileLayers, "tile layer", &LevelReader::readTileLayer, maxTileLayers(level_.grid));
        level_.cells = withCells ? readCells({top["cells"].node(), "`cells`"}, level_)
                                 : SharedGrid<std::uint8_t>(level_.grid.width, level_.grid.height);
        return std::move(level_);
    }

    std::vector<Terrain> readTerrains() {
        return entries(Section::Terrains, "terrain", &LevelReader::readTerrain, maxTerrains);
    }

private:
    template <typename Read, typename Entry = std::invoke_result_t<Read, LevelReader&, const Value&>>
    std::vector<Entry> entries(Section section, const std::string& noun, Read readEntry,
                               int most = std::numeric_limits<int>::max()) {
        const Node* node = root_.find(nameOf(section));
        const auto found = node ? Value(*node, "`" + nameOf(section) + "`").entries(noun) : std::vector<Value::Entry>();
        if (std::ssize(found) > most) {
            throw TextError(found[most].line, "the level has " + counted(found.size(), noun) + ", but the limit is " +
                                                  std::to_string(most));
        }
        std::vector<Entry> result;
        for (const Value::Entry& entry : found) {
            result.push_back((this->*readEntry)(entry.value));
            result.back().name = entry.name;
        }
        return result;
    }

    Terrain readTerrain(const Value& value) {
        const Record record(value, {"glyph", "cost", "color", "art", "properties"});
        Terrain terrain{.glyph = record["glyph"].text(), .properties = propertiesOf(record)};
        const std::string& glyph = terrain.glyph;
        if (glyph.empty() || firstCharacter(glyph) != glyph || static_cast<unsigned char>(glyph[0]) < ' ') {
            record["glyph"].failAsNot("one character");
        }
        if (const auto [owner, fresh] = glyphOwners_.emplace(glyph, value.subject()); !fresh) {
            record["glyph"].fail("is " + shown(glyph) + ", which " + owner->second + " has too; choose another");
        }
        if (value.node().find("cost")) {
            terrain.cost = terrainCostOf(record["cost"]);
        }
        if (const auto color = record.find("color")) {
            terrain.color = colorOf(*color);
        }
        if (const auto art = record.find("art")) {
            terrain.art = readArt(*art);
        }
        return terrain;
    }

    TerrainArt readArt(const Value& value) const {
        const Record record(value, {"tileset", "tile", "pattern", "variants", "under", "joins"});
        TerrainArt art{.tileset = tilesets_.one(record["tileset"]),
                       .pattern = choiceOf<ArtPattern>(record.find("pattern")),
                       .under = terrains_.one(record.find("under")),
                       .joins = terrains_.many(record.find("joins"))};
        art.tile =
            integerOf(record.find("tile"), 0, maxTileIndex + 1 - patternTileCount(art.pattern, level_.grid.topology));
        if (const auto variants = record.find("variants")) {
            for (const Value& variant : variants->list()) {
                art.variants.push_back(variant.integer(0, maxTileIndex));
            }
        }
        return art;
    }

    Agent readAgent(const Value& value) {
        const Record record(value, {"size", "costs"});
        Agent agent{.size = integerOf(record.find("size"), 1, maxAgentSize)};
        if (const auto costs = record.find("costs")) {
            for (const auto& [name, line, cost] : costs->entries("terrain")) {
                agent.costs[terrains_.resolve(name, line, costs->subject())] =
                    terrainCostOf({cost.node(), "the cost of " + cost.subject() + " for " + value.subject()});
            }
        }
        return agent;
    }

    Marker readMarker(const Value& value) const {
        const Record record(value, {"at", "kind", "key", "properties"});
        return {"", record["at"].cell(level_.grid), choiceOf<MarkerKind>(record.find("kind")),
                textOf(record.find("key")), propertiesOf(record)};
    }

    Door readDoor(const Value& value) const {
        const Record record(value, {"cells", "key", "spends_key", "properties"});
        Door door{"", {}, textOf(record.find("key")), flagOf(record.find("spends_key")), propertiesOf(record)};
        for (const Value& cell : record["cells"].list()) {
            if (cell.node().isScalar()) {
                cell.fail("must be a list of cells, such as [[3, 4], [3, 5]]");
            }
            door.cells.push_back(cell.cell(level_.grid));
        }
        return door;
    }

    Link readLink(const Value& value) const {
        const Record record(value, {"from", "to", "cost", "two_way", "properties"});
        const double cost = parseNumber(record["cost"].node().text).value_or(0);
        if (cost <= 0 || cost > maxLinkCost) {
            record["cost"].failAsNot("a number above 0 and up to " + exactText(maxLinkCost));
        }
        return {"",   record["from"].cell(level_.grid), record["to"].cell(level_.grid),
                cost, flagOf(record.find("two_way")),   propertiesOf(record)};
    }

    Field readField(const Value& value) {
        const Record record(value, {"goals", "agent", "closed"});
        return {.goals = markers_.many(record["goals"], 1),
                .agent = agents_.one(record.find("agent")),
                .closed = doors_.many(record.find("closed"))};
    }

    Route readRoute(const Value& value) {
        const Record record(value, {"via", "loop", "agent", "closed", "smooth"});
        return {.via = markers_.many(record["via"], 2),
                .loop = flagOf(record.find("loop")),
                .agent = agents_.one(record.find("agent")),
                .closed = doors_.many(record.find("closed")),
                .smooth = flagOf(record.find("smooth"))};
    }

    Check readCheck(const Value& value) {
        const Record record(value, {"expect", "from", "to", "agent", "closed", "min_cost", "max_cost"});
        return {.expect = record["expect"].choice<Expectation>(),
                .from = markers_.one(record["from"]),
                .to = markers_.one(record["to"]),
                .agent = agents_.one(record.find("agent")),
                .closed = doors_.many(record.find("closed")),
                .minCost = numberOf(record.find("min_cost"), 0, unbounded),
                .maxCost = numberOf(record.find("max_cost"), 0, unbounded)};
    }

    RuleSetting readRule(const Value& value) const {
        if (value.node().isScalar()) {
            return {.severity = value.choice<RuleSeverity>()};
        }
        const Record record(value, {"severity", "reason"});
        return {.severity = record["severity"].choice<RuleSeverity>(), .reason = textOf(record.find("reason"))};
    }

    Acceptance readAcceptance(const Value& value) const {
        const Record record(value, {"rule", "about", "at", "reason"});
        Acceptance acceptance{.rule = record["rule"].text(), .reason = record["reason"].text()};
        if (trimmed(acceptance.reason).empty()) {
            record["reason"].fail("is empty; say why the finding is fine");
        }
        if (const auto about = record.find("about")) {
            const std::size_t slash = about->text().find('/');
            const auto section = parseName<Section>(about->text().substr(0, slash));
            if (!section || slash == std::string::npos || slash + 1 == about->text().size()) {
                about->failAsNot("a section and a name, such as doors/gate");
            }
            acceptance.about = {*section, about->text().substr(slash + 1)};
        }
        if (const auto at = record.find("at")) {
            acceptance.at = at->cell(level_.grid);
        }
        return acceptance;
    }

    std::map<int, TileImage> readImages(const std::optional<Value>& value) const {
        std::map<int, TileImage> images;
        for (const auto& [name, line, image] : value ? value->entries("tile") : std::vector<Value::Entry>()) {
            const int index = parseInteger(name).value_or(-1);
            if (index < 0 || index > maxTileIndex) {
                throw TextError(line, value->subject() + " has " + shown(name) + ", which is not a tile's number");
            }
            if (image.node().isScalar()) {
                images[index] = {absolutePath(image, folder_)};
            } else {
                const Record record(image, {"image", "at", "size"});
                constexpr int largest = 1 << 16;
                images[index] = {absolutePath(record["image"], folder_), pixelsOf(record.find("at"), 0, largest),
                                 pixelsOf(record.find("size"), 0, largest)};
            }
        }
        return images;
    }

    Tileset readTileset(const Value& value) {
        const Record record(value, {"image", "images", "tile_size", "margin", "spacing", "offset", "transparent",
                                    "stretched", "terrains"});
        const Pixels size = pixelsOf(record["tile_size"], 1);
        if (record.find("images") && record.find("image")) {
            record["images"].fail("cannot go with `image`; a tileset is one sheet or a collection");
        }
        Tileset tileset{.image = record.find("images") ? "" : absolutePath(record["image"], folder_),
                        .tileWidth = size.x,
                        .tileHeight = size.y,
                        .margin = integerOf(record.find("margin"), 0, maxTilePixels),
                        .spacing = integerOf(record.find("spacing"), 0, maxTilePixels),
                        .images = readImages(record.find("images")),
                        .offset = pixelsOf(record.find("offset")),
                        .stretched = flagOf(record.find("stretched"))};
        if (const auto color = record.find("transparent")) {
            tileset.transparent = colorOf(*color);
        }
        const auto terrains = record.find("terrains");
        for (const auto& [name, line, tiles] : terrains ? terrains->entries("terrain") : std::vector<Value::Entry>()) {
            terrains_.resolve(name, line, terrains->subject());
            for (const Value& tile : Value(tiles.node(), "a tile in " + terrains->subject()).list()) {
                const auto owner = tileset.terrains.emplace(tile.integer(0, maxTileIndex), name).first;
                if (owner->second != name) {
                    tile.fail("is under both " + shown(owner->second) + " and " + shown(name) + ": " + tile.text());
                }
            }
        }
        return tileset;
    }

    TileLayer readTileLayer(const Value& value) {
        const Record record(value, {"rows", "tileset", "visible", "locked", "opacity", "offset"});
        const int tileset = indexOfNamed(level_.tilesets, tilesets_.one(record.find("tileset")));
        const auto rows = record.find("rows");
        return {.visible = flagOf(record.find("visible"), true),
                .locked = flagOf(record.find("locked")),
                .opacity = numberOf(record.find("opacity"), 0, 1).value_or(1),
                .tiles =
                    rows ? readTiles(*rows, level_, tileset) : SharedGrid<Tile>(level_.grid.width, level_.grid.height),
                .offset = pixelsOf(record.find("offset"))};
    }

    const Node& root_;
    const QDir& folder_;
    Names terrains_;
    Names agents_;
    Names markers_;
    Names doors_;
    Names tilesets_;
    std::map<std::string, std::string> glyphOwners_;
    Level level_;
};

} // namespace

Level readLevel(const Node& root, const QDir& folder) {
    requireKnownVersion(root);
    return LevelReader(root, folder).read(true);
}

Level readEntries(const Node& root, const QDir& folder) {
    requireKnownVersion(root);
    return LevelReader(root, folder).read(false);
}

std::vector<Terrain> readTerrains(const Node& root) {
    const QDir anywhere;
    return LevelReader(root, anywhere).readTerrains();
}

std::map<EntryRef, int> entryLines(const Node& root) {
    std::map<EntryRef, int> lines;
    for (std::size_t index = 0; index < root.keys.size(); ++index) {
        const auto section = parseName<Section>(root.keys[index].text);
        if (!section) {
            continue;
        }
        lines[{*section, ""}] = root.keys[index].line;
        for (const Node& key : *section != Section::Source ? root.items[index].keys : std::span<const Node>()) {
            lines[{*section, key.text}] = key.line;
        }
    }
    return lines;
}

} // namespace navkiln::yaml
