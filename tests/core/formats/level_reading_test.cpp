#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace navkiln::test {
namespace {

std::string harbourWith(std::string_view from, std::string_view to) {
    return respelt(harbourText, from, to);
}

std::string harbourWithCells(const std::string& cells) {
    return harbourText.substr(0, harbourText.find("\ncells:") + 1) + cells;
}

std::string repeated(std::string_view text, int times) {
    return QByteArrayView(text).toByteArray().repeated(times).toStdString();
}

std::string explodingAliases() {
    std::string text = "properties:\n  l0: &l0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        const std::string name = "l" + std::to_string(level);
        text.append("  ").append(name).append(": &").append(name).append(" [");
        text.append(repeated("*l" + std::to_string(level - 1) + ", ", 10)).append("]\n");
    }
    return text;
}

} // namespace

class LevelReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKey() {
        const LevelFile file = parsedLevel(harbourText);
        const Level& level = file.level;
        QCOMPARE(level.name, "Harbour");
        QCOMPARE(level.grid, (GridShape{Topology::Square8, 6, 3, Corners::One, 1.5}));
        QCOMPARE(level.terrains[1], (Terrain{"weed", "~", 2.5, 0x336644}));
        QCOMPARE(*level.terrains[2].art, (TerrainArt{"dock", 4, ArtPattern::Sides, {}, "quay", {"weed"}}));
        QCOMPARE(level.agents, (std::vector<Agent>{{"porter"}, {"barrow", 2, {{"weed", blockedCost}}}}));
        QCOMPARE(level.search, (SearchSettings{Heuristic::Octile, 0.25, 2}));
        QCOMPARE(level.markers[2], (Marker{"brass", {2, 0}, MarkerKind::Key, "brass"}));
        QCOMPARE(level.markers[1].properties.items,
                 (std::vector<Property>{{Property::Kind::Quoted, "sign", "Eel # Pie"},
                                        {Property::Kind::Plain, "beds", "010"}}));
        QCOMPARE(level.doors[0], (Door{"hatch", {{4, 1}, {4, 2}}, "brass", true}));
        QCOMPARE(level.links[0], (Link{"ferry", {0, 2}, {5, 0}, 7.5, true}));
        QCOMPARE(level.fields[0], (Field{"home", {"inn"}, "barrow", {"hatch"}}));
        QCOMPARE(level.routes[0], (Route{"watch", {"boat", "inn"}, true}));
        QCOMPARE(level.checks[0], (Check{"open", Expectation::Reachable, "boat", "inn", "", {}, 2, 30}));
        const std::string image = QDir().absoluteFilePath("art/dock.png").toStdString();
        QCOMPARE(level.tilesets[0], (Tileset{"dock", image, 16, 24, 1, 2, {{4, "crate"}, {5, "crate"}}}));
        QCOMPARE(level.tileLayers[0].opacity, 0.5);
        QCOMPARE(level.tileLayers[0].tiles.at({1, 1}), Tile(0, 3));
        QCOMPARE(level.tileLayers[0].tiles.at({2, 1}), Tile());
        QCOMPARE(level.tileLayers[0].tiles.at({3, 1}), Tile(0, 7, Tile::Horizontal | Tile::Transposed));
        QCOMPARE(level.tileLayers[0].tiles.at({4, 1}), Tile(1, 9, Tile::Vertical));
        QCOMPARE(level.cells.flattened(),
                 (std::vector<std::uint8_t>{0, 0, 1, 1, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(file.lines.entries.at({Section::Markers, ""}), 17);
        QCOMPARE(file.lines.entries.at({Section::Markers, "inn"}), 20);
        QVERIFY(!file.bake);
    }

    void otherSpellingsReadAlike_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("Windows", "\xEF\xBB\xBF" + harbourWith("\n", "\r\n"));
        row("trailing blanks", harbourWith("\n", " \t\n"));
        row("document markers", "---\n" + harbourText + "---\n");
        row("letter case", respelt(harbourWith("blocked", "BLOCKED"), "square8", "Square8"));
        row("yes", harbourWith("true", "Yes"));
        row("bare tilde", harbourWith("glyph: \"~\"", "glyph: ~"));
        row("leading zero is not octal", harbourWith("max_cost: 30", "max_cost: 030"));
        row("exponent", harbourWith("7.5", "+75e-1"));
        row("quoted number", harbourWith("width: 6", R"("width": "6")"));
        row("short colour", harbourWith("#336644", "#364"));
        row("empty entry", harbourWith("porter: {}", "porter:"));
        row("empty values", harbourWith("smooth: false", "closed: [], agent: null") + "properties:\n");
        row("one name for a list", harbourWith("[inn]", "inn"));
        row("anchor", respelt(harbourWith("from: boat", "from: *b"), "[boat,", "[&b boat,"));
        row("backslash in a path", harbourWith("\"art/dock.png\"", "art\\dock.png"));
        row("rows out of order", harbourWithCells("cells:\n  2: ......\n  0: ..~~..\n  1: '#.~...  '\n"));
        row("list", harbourWithCells("cells: ['..~~..', '#.~...', '......']"));
        row("block", harbourWithCells("cells: |\r\n  ..~~..  \r\n  #.~...\r\n\r\n  ......"));
    }

    void otherSpellingsReadAlike() {
        QFETCH(QByteArray, text);
        QVERIFY(parsedLevel(text.toStdString()).level == parsedLevel(harbourText).level);
    }

    void refusalsNameTheLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        const auto row = [](const std::string& text, int line, const char* cause) {
            QTest::newRow(cause) << QByteArray::fromStdString(text) << line;
        };
        row("# nothing\n", 1, "empty");
        row("title: menu\n", 1, "not a Navkiln level");
        row(harbourWith("navkiln: 1", "navkiln: 2\nweather: rain"), 2, "format 2");
        row(harbourWith("Harbour", "H\xE4vn"), 3, "not UTF-8");
        row(std::string("\xFF\xFEn\0a\0", 6), 1, "encoding UTF-8");
        row(harbourWith("\n", "\r"), 1, "carriage return");
        row(harbourWith("  quay:", "\tquay:"), 7, "with a tab");
        row("```yaml\n" + harbourText + "```\n", 1, "Markdown code fence");
        row(harbourWith("name: ", "name:\xC2\xA0"), 3, "no-break space");
        row(harbourWith("\"#336644\"", "#336644"), 9, "a # starts a comment and hides");
        row(harbourWith("size: 2  # wide", "size: #2"), 14, "because a # starts a comment");
        row(harbourWith("2.5", "2,5"), 9, "is 2,5, but a number takes a decimal point");
        row(harbourWith("cost: 1}", "cost: 1"), 7, "{ or [ on this line is not closed");
        row(harbourWith("\"Harbour\"", "\"Harbour"), 3, "quote is not closed");
        row(harbourWith("art/dock", "art\\dock"), 34, "backslash");
        row(harbourWith("cost: 1}", "cost:1}"), 7, "space after the colon");
        row(harbourWith("two_way", "twoway"), 26, "did you mean \"two_way\"");
        row(harbourWith("  brass:", "  boat:"), 22, "duplicate key \"boat\", first given on line 19");
        row(harbourWith("cost: 1}", "cost: .inf}"), 7, "from 0.01 to 1000");
        row(harbourWith("cost: 7.5", "cost: 0"), 26, "above 0");
        row(harbourWith("glyph: \"~\"", "glyph: \".\""), 9, "terrain \"quay\" has too");
        row(harbourWith("glyph: \"~\"", "glyph: \"~~\""), 9, "one character");
        row(harbourWith("width: 6", "width: 8193"), 4, "1 to 8192");
        row(harbourWith("octile", "hex"), 16, "does not fit a square8 grid");
        row(harbourWith("[4, 2]", "[4, 3]"), 24, "door \"hatch\" is [4, 3], which is off the map");
        row(harbourWith("[[4, 1], [4, 2]]", "[4, 1]"), 24, "list of cells");
        row(harbourWith("at: [0, 0], ", ""), 19, "marker \"boat\" needs `at`");
        row(harbourWith("agent: barrow", "agent: barow"), 28, "no such agent; did you mean \"barrow\"");
        row(harbourWith("{weed: blocked}", "{lava: 2}"), 15, "the choices are crate, quay, weed");
        row(harbourWith("[boat, inn]", "[boat]"), 30, "at least 2 markers");
        row(harbourWith("3*2 ", "3*2000000000 "), 42, "more tiles than");
        row(harbourWith("7hd", "7x"), 42, "not a tile");
        row(harbourWith("old%20props:", "props:"), 42, "no tileset \"props\"");
        row(harbourWith("    tileset: dock\n", ""), 41, "give the layer a `tileset`");
        row(harbourWith("\"#.~...\"", "#.~..."), 46, "row 1 of `cells` is empty");
        row(harbourWith("#.~...", "#.≈..."), 46, "\"≈\" at [2, 1]");
        row(harbourWith("#.~...", "#.~...."), 46, "row 1 has 7 cells");
        row(harbourWith("  2: \"......\"", "  01: \"......\""), 47, "duplicate of row 1");
        row(harbourWith("  2: \"......\"", "  3: \"......\""), 47, "numbered 0 to 2");
        row(harbourWithCells("cells: |\n  ..~~..\n  ......\n #.~...\n"), 44, "indented alike");
        row(harbourWith("doors:", "<<<<<<< HEAD\ndoors:"), 23, "merge conflict");
        row(harbourText + "---\nname: more\n", 49, "first YAML document");
        row(harbourText + "properties: &loop [*loop]\n", 48, "never end");
        row(harbourText + "properties: " + repeated("[", 5000), 48, "more than 64 deep");
        row(harbourText + explodingAliases(), 54, "repeat too much");
        row(harbourText + "baked:\n  format: 1\nproperties: {a: 1}\n", 50, "move this section above");
        std::string layers = "tile_layers:\n  a:\n  b:\n  c:\n  d:\n";
        row(respelt(harbourWith("width: 6, height: 3", "width: 8192, height: 8192"), "tile_layers:\n", layers), 41,
            "5 tile layers, but the limit is 4");
    }

    void refusalsNameTheLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        const QString message = fileErrorOf([&] { parsedLevel(text.toStdString()); });
        QVERIFY2(message.startsWith(QString("harbour.yaml:%1: ").arg(line)), qPrintable(message));
        QVERIFY2(message.contains(QTest::currentDataTag()), qPrintable(message));
    }

    void textThatLooksLikeRowsStaysText() {
        const std::string line = "0: \"" + std::string(80, 'x') + "\"\n";
        const std::string block = repeated(line, 12);
        const std::string indented = repeated("    " + line, 12);
        const Level level =
            parsedLevel(harbourText + "properties:\n  a: |\n" + indented + "  b: |+\n" + indented + "\n").level;
        QCOMPARE(level.properties.items[0].text, block);
        QCOMPARE(level.properties.items[1].text, block + "\n");
    }

    void anySlipGivesALevelOrAFileError() {
        std::mt19937 random(1);
        constexpr std::string_view slips = " \n\t\"'\\#:,-[]{}&*!|>?%0~\xC3";
        int opened = 0;
        for (int trial = 0; trial < 800; ++trial) {
            std::string text = harbourText;
            text.replace(random() % text.size(), random() % 3, random() % 2, slips[random() % slips.size()]);
            std::optional<LevelFile> file;
            if (const QString message = fileErrorOf([&] { file = parsedLevel(text); }); !file) {
                QVERIFY2(message.contains(QRegularExpression("^harbour.yaml:[1-9]")), qPrintable(message));
                continue;
            }
            ++opened;
            Level level = file->level;
            level.markers.front().key = level.name = "edited";
            QVERIFY2(parsedLevel(levelText(level, nullptr, file->path, &*file).text).level == level, text.c_str());
        }
        QVERIFY(opened > 100);
    }
};

NAVKILN_TEST_SUITE(LevelReadingTest)

} // namespace navkiln::test

#include "level_reading_test.moc"
