#include "tests/core/formats/sample_level.h"

#include <QDir>

namespace navkiln::test {

const std::string harbourText = R"(# The harbour, by night.
navkiln: 1
name: "Harbour"
grid: {topology: square8, width: 6, height: 3, corners: one, diagonal_cost: 1.5}

terrains:  # what is underfoot
  quay:  {glyph: ".", cost: 1}
  # Slow, but safe.
  weed: {glyph: "~", cost: 2.5, color: "#336644"}  # slippery
  crate: {glyph: "#", cost: blocked, art: {tileset: dock, tile: 4, pattern: sides, under: quay, joins: [weed]}}
agents:
  porter: {}
  barrow:
    size: 2  # wide
    costs: {weed: blocked}
search: {heuristic: octile, scale: 0.25, weight: 2}
markers:
  # Where the night starts.
  boat: {at: [0, 0], kind: spawn}  # moored
  inn: {at: [5, 2], kind: goal, properties: {sign: "Eel # Pie", beds: 010}}
  # Under the mat.
  brass: {at: [2, 0], kind: key, key: brass}
doors:
  hatch: {cells: [[4, 1], [4, 2]], key: brass, spends_key: true}
links:
  ferry: {from: [0, 2], to: [5, 0], cost: 7.5, two_way: true}
fields:
  home: {goals: [inn], agent: barrow, closed: [hatch]}
routes:
  watch: {via: [boat, inn], loop: true, smooth: false}
checks:
  open: {expect: reachable, from: boat, to: inn, min_cost: 2, max_cost: 30}
tilesets:
  dock: {image: "art/dock.png", tile_size: [16, 24], margin: 1, spacing: 2, terrains: {crate: [4, 5]}}
  old props: {image: "builtin:meadow", tile_size: [32, 32]}
tile_layers:
  clutter:
    opacity: 0.5
    tileset: dock
    rows:
      0: ".*6"
      1: "3*2 . 7hd old%20props:9v ."
      2: ".*6"
cells:
  0: "..~~.."
  1: "#.~..."  # the stack
  2: "......"
)";

std::string respelt(const std::string& text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos) {
        throw std::invalid_argument("the text has no " + std::string(from));
    }
    return QByteArray::fromStdString(text).replace(QByteArrayView(from), QByteArrayView(to)).toStdString();
}

LevelFile parsedLevel(const std::string& text) {
    return parseLevelFile(text, "harbour.yaml");
}

namespace {

class AwkwardLevels {
public:
    explicit AwkwardLevels(std::mt19937& random) : random_(random) {}

    Level make() {
        level_.name = below(2) ? someNames(1, 1).front() : "";
        level_.grid = {static_cast<Topology>(below(6)), below(2) ? 5 : 70, 3 + below(2) * 8,
                       static_cast<Corners>(below(3)), 1 + below(3) / 3.0};
        level_.search = {static_cast<Heuristic>(below(6)), maybeNumber(), 1 + below(3) / 7.0};
        level_.properties = property(0);
        addTerrainsAndAgents();
        addPlaces();
        addTiles();
        return level_;
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool coin() { return below(2) == 1; }
    Cell cell() { return {below(level_.grid.width), below(level_.grid.height)}; }
    std::optional<double> maybeNumber() { return coin() ? std::optional(below(9) / 3.0) : std::nullopt; }

    template <typename Entries>
    std::string nameIn(const Entries& entries) {
        return entries[below(entries.size())].name;
    }

    std::vector<std::string> someOf(std::vector<std::string> all, int fewest, int most) {
        std::ranges::shuffle(all, random_);
        all.resize(fewest + below(most - fewest + 1));
        return all;
    }

    std::vector<std::string> someNames(int fewest, int most) {
        return someOf({"gate", "two words", "null",  "~",     "no",    "010",  "1.5",      "a: b",     "a #b",
                       "#c",   "-",         "- x",   "[x]",   "{y}",   "a,b",  "*z",       "&w",       "!t",
                       "it's", "\"q\"",     "a\\b",  "é城🙂", " pad ", "a\nb", "a\tb",     "baked",    "---",
                       "...",  "50%20",     "x:3*2", "?",     "|",     "<<",   "\xC2\x85", "\xC2\xA0", "\xE2\x80\xA8",
                       "\x01"},
                      fewest, most);
    }

    Property property(int depth) {
        Property value{static_cast<Property::Kind>(below(depth < 3 ? 5 : 3))};
        if (value.kind == Property::Kind::Plain) {
            value.text = someOf({"010", "no", "-1.5e3", "12:30", "two words", "é", "a#b", "it's"}, 1, 1).front();
        } else if (value.kind == Property::Kind::Quoted) {
            value.text = coin() ? someNames(1, 1).front() : "";
        } else if (!value.absent()) {
            for (const std::string& key : someNames(0, 3)) {
                value.items.push_back(property(depth + 1));
                value.items.back().key = value.kind == Property::Kind::Map ? key : "";
            }
        }
        if (!value.absent() && below(5) == 0) {
            value.tag = someOf({"!loot", "tag:yaml.org,2002:str", "tag:example.com,2000:x"}, 1, 1).front();
        }
        return value;
    }

    void addTerrainsAndAgents() {
        auto glyphs = someOf({".", "#", "~", "\"", "\\", " ", "'", "≈", "🌲", "0", ":", "-"}, 5, 5);
        for (const std::string& name : someNames(1, 5)) {
            level_.terrains.push_back(
                {name, glyphs[level_.terrains.size()], coin() ? blockedCost : 0.1 + below(9) / 7.0,
                 coin() ? std::optional<std::uint32_t>(below(1 << 24)) : std::nullopt, std::nullopt, property(1)});
        }
        level_.cells = {level_.grid.width, level_.grid.height};
        level_.cells.transform([&](std::uint8_t) { return static_cast<std::uint8_t>(below(level_.terrains.size())); });
        if (coin()) {
            level_.agents.clear();
            for (const std::string& name : someNames(1, 3)) {
                level_.agents.push_back({name, 1 + below(3), {{nameIn(level_.terrains), coin() ? blockedCost : 0.3}}});
            }
        }
    }

    void addPlaces() {
        for (const std::string& name : someNames(1, 6)) {
            level_.markers.push_back(
                {name, cell(), static_cast<MarkerKind>(below(4)), coin() ? name : "", property(1)});
        }
        std::vector<std::string> closed;
        for (const std::string& name : someNames(0, 3)) {
            level_.doors.push_back({name, {cell(), cell()}, coin() ? name : "", coin(), property(1)});
            level_.links.push_back({name, cell(), cell(), 0.001 + below(5), coin(), property(1)});
            closed.push_back(name);
        }
        const auto marker = [&] { return nameIn(level_.markers); };
        for (const std::string& name : someNames(0, 3)) {
            const std::string agent = coin() ? nameIn(level_.agents) : "";
            level_.fields.push_back({name, {marker()}, agent, closed});
            level_.routes.push_back({name, {marker(), marker()}, coin(), agent, closed, coin()});
            level_.checks.push_back({name, static_cast<Expectation>(below(3)), marker(), marker(), agent, closed,
                                     maybeNumber(), maybeNumber()});
        }
    }

    void addTiles() {
        for (const std::string& name : someNames(0, 3)) {
            const std::string image = coin() ? "builtin:meadow" : QDir().absoluteFilePath("my art/a.png").toStdString();
            level_.tilesets.push_back(
                {name, image, 8, 1 + below(64), below(3), below(3), {{below(50), nameIn(level_.terrains)}}});
            level_.terrains[below(level_.terrains.size())].art = {name,
                                                                  below(99),
                                                                  static_cast<ArtPattern>(below(3)),
                                                                  {below(9)},
                                                                  nameIn(level_.terrains),
                                                                  {nameIn(level_.terrains)}};
        }
        for (const std::string& name : someNames(0, 2)) {
            TileLayer layer{name, coin(), coin(), below(4) / 3.0, {level_.grid.width, level_.grid.height}};
            Tile tile;
            layer.tiles.transform([&](Tile) {
                if (coin() && !level_.tilesets.empty()) {
                    tile = coin() ? Tile() : Tile(below(level_.tilesets.size()), below(maxTileIndex + 1), below(16));
                }
                return tile;
            });
            level_.tileLayers.push_back(layer);
        }
    }

    std::mt19937& random_;
    Level level_;
};

} // namespace

Level awkwardLevel(std::mt19937& random) {
    return AwkwardLevels(random).make();
}

} // namespace navkiln::test
