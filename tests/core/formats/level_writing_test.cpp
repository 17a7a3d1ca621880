#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

#include <QDir>

namespace navkiln::test {
namespace {

using Comments = std::vector<std::string>;

template <typename Edit>
LevelText savedAfter(const std::string& text, Edit edit) {
    const LevelFile file = parsedLevel(text);
    Level level = file.level;
    edit(level);
    return levelText(level, file.bake.get(), file.path, &file);
}

const std::string numberedRows = "cells:\n  0: \"..~~..\"\n  1: \"#.~...\"  # the stack\n  2: \"......\"\n";

/// Puts a numbered comment above or beside some of the lines.
std::string withComments(const std::string& text, std::mt19937& random, Comments& comments) {
    std::string result;
    for (const QByteArray& line : QByteArray::fromStdString(text).chopped(1).split('\n')) {
        const auto place = random() % 4;
        const std::string comment = "# note " + std::to_string(comments.size()) + ";";
        if (place < 2) {
            comments.push_back(comment);
        }
        result += (place == 0 ? "\n" + comment + "\n" : "") + line.toStdString() + (place == 1 ? " " + comment : "");
        result += '\n';
    }
    return result;
}

} // namespace

#define COMPARE_TEXT(actual, expected) QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))

class LevelWritingTest : public QObject {
    Q_OBJECT

private slots:
    void freshFileIsTidy() {
        Level level{.name = "Yard", .grid = {Topology::HexOddR, 2, 1}, .cells = {2, 1}};
        level.terrains = {{"sand", ".", 0.1, 0x00FF08}, {"no", "\"", blockedCost}};
        level.markers = {{"7", {1, 0}}};
        level.cells.set({1, 0}, 1);
        COMPARE_TEXT(levelText(level, nullptr, "yard.yaml", nullptr).text,
                     "navkiln: 1\nname: \"Yard\"\ngrid: {topology: hex-odd-r, width: 2, height: 1}\nterrains:\n"
                     "  sand: {glyph: \".\", cost: 0.1, color: \"#00ff08\"}\n"
                     "  \"no\": {glyph: \"\\\"\", cost: blocked}\n"
                     "markers:\n  \"7\": {at: [1, 0]}\ncells:\n  0: \".\\\"\"\n");
    }

    void awkwardLevelsComeBackEqual() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            const Level level = awkwardLevel(random);
            const std::string text = levelText(level, nullptr, "harbour.yaml", nullptr).text;
            QVERIFY2(parsedLevel(text).level == level, text.c_str());
            QVERIFY2(parseProperties(propertiesText(level.properties)) == level.properties, text.c_str());
        }
    }

    void invisibleCharactersComeBack() {
        Level level =
            parseLevelFile(
                "navkiln: 1\ngrid: {topology: square4, width: 1, height: 1}\nterrains: {a: {glyph: a}}\ncells: [a]",
                "a.yaml")
                .level;
        level.name = "a\uFEFFb\u2028c\u0085d\u007F";
        QCOMPARE(parseLevelFile(levelText(level, nullptr, "a.yaml", nullptr).text, "a.yaml").level.name, level.name);
    }

    void savingOverAnotherLevelAccountsForEveryComment() {
        for (unsigned seed = 0; seed < 90; ++seed) {
            std::mt19937 random(seed);
            Comments comments;
            const std::string tidy = levelText(awkwardLevel(random), nullptr, "harbour.yaml", nullptr).text;
            const std::string first = "# heading\n" + withComments(tidy, random, comments);
            const Level other = awkwardLevel(random);
            const LevelText saved = savedAfter(first, [&](Level& level) { level = other; });
            QVERIFY2(parsedLevel(saved.text).level == other, saved.text.c_str());
            QVERIFY2(saved.text.starts_with("# heading\n"), saved.text.c_str());
            for (const std::string& comment : comments) {
                QCOMPARE(std::ranges::count(saved.lostComments, comment),
                         saved.text.find(comment) == std::string::npos);
            }
        }
    }

    void oneEditOfAnAwkwardLevelChangesOneLine() {
        for (unsigned seed = 0; seed < 90; ++seed) {
            std::mt19937 random(seed);
            Comments comments;
            const std::string tidy = levelText(awkwardLevel(random), nullptr, "harbour.yaml", nullptr).text;
            const std::string first = withComments(tidy, random, comments);
            const LevelText saved = savedAfter(first, [&](Level& level) {
                if (seed % 3 == 0 && level.terrains.size() > 1) {
                    level.cells.set({1, 1}, level.cells.at({1, 1}) == 0 ? 1 : 0);
                } else if (seed % 3 == 1 && !level.tileLayers.empty() && !level.tilesets.empty()) {
                    level.tileLayers[0].tiles.set({2, 2}, Tile(0, 77));
                } else {
                    level.markers[random() % level.markers.size()].key = "another";
                }
            });
            const auto before = QByteArray::fromStdString(first).split('\n');
            const auto after = QByteArray::fromStdString(saved.text).split('\n');
            QCOMPARE(after.size(), before.size());
            QCOMPARE(
                std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()),
                1);
            QVERIFY(saved.lostComments.empty());
        }
    }

    void editsTouchOnlyTheirOwnText_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        const auto rows = [](std::string_view text) { return respelt(harbourText, numberedRows, text); };
        row("numbered", harbourText);
        row("Windows", "\xEF\xBB\xBF" + respelt(harbourText, "\n", "\r\n"));
        row("no last newline", harbourText.substr(0, harbourText.size() - 1));
        row("document markers", "%YAML 1.2\n---\n" + harbourText + "...\n# the end");
        row("indented", "  " + respelt(harbourText, "\n", "\n  "));
        row("damaged bake", harbourText + "baked:\n  format: [\xFF\n");
        row("shuffled", rows("cells:\n  02: '......'\n  00: \"..~~..\"\n  01: '#.~...'\n"));
        row("list", rows("cells:\n- \"..~~..\" # north\n- \"#.~...\"\n- ......\n"));
        row("bracketed list", rows("cells: [\"..~~..\",\n  \"#.~...\", \"......\"]\n"));
        row("block", rows("cells: | # drawn\n  ..~~..\n\n  #.~...\n  ......\n"));
    }

    void editsTouchOnlyTheirOwnText() {
        QFETCH(QByteArray, text);
        const std::string first = text.toStdString();
        QCOMPARE(savedAfter(first, [](Level&) {}).text, first);
        const LevelText saved = savedAfter(first, [](Level& level) {
            level.cells.set({5, 0}, 2);
            level.terrains[1].cost = 4;
            level.agents[1].size = 3;
            level.routes[0].loop = false;
            level.tileLayers[0].tiles.set({0, 2}, Tile(1, 8));
        });
        std::string expected = respelt(first, "..~~..", "..~~.#");
        expected = respelt(respelt(expected, "cost: 2.5", "cost: 4"), "size: 2 ", "size: 3 ");
        expected = respelt(respelt(expected, "loop: true, ", ""), "2: \".*6", "2: \"old%20props:8 .*5");
        COMPARE_TEXT(saved.text, expected);
        QVERIFY(saved.lostComments.empty());
    }

    void renamedEntryKeepsItsComments() {
        const LevelText saved = savedAfter(harbourText, [](Level& level) {
            level.markers[0].name = level.routes[0].via[0] = level.checks[0].from = "skiff";
            level.markers[0].at = {1, 0};
            level.markers[2].name = "spare";
        });
        const std::string expected = respelt(respelt(harbourText, "boat: {at: [0", "boat: {at: [1"), "boat", "skiff");
        COMPARE_TEXT(saved.text, respelt(expected, "brass: ", "spare: "));
    }

    void deletedEntryTakesItsCommentsAndSaysSo() {
        const LevelText saved = savedAfter(harbourText, [](Level& level) { level.markers[2] = {"well", {3, 2}}; });
        COMPARE_TEXT(saved.text, respelt(harbourText, "# Under the mat.\n  brass: {at: [2, 0], kind: key, key: brass}",
                                         "well: {at: [3, 2]}"));
        QCOMPARE(saved.lostComments, Comments{"# Under the mat."});
    }

    void resizingRenumbersABlockOfRows() {
        const std::string head = "navkiln: 1\nterrains: {a: {glyph: .}}\ngrid: {topology: square4, width: 1, height: ";
        const LevelText saved = savedAfter(head + "1}\ncells: | # drawn\n  .\n", [](Level& level) {
            level.grid.height = 2;
            level.cells = {1, 2};
        });
        COMPARE_TEXT(saved.text, head + "2}\ncells: # drawn\n  0: \".\"\n  1: \".\"\n");
    }

    void aliasKeepsItsValueWhenItsAnchorChanges() {
        const std::string text =
            respelt(harbourText, "markers:\n",
                    "markers:\n  a: {at: &p [1, 1]}\n  b: {at: *p}\n  c: &q {at: [2, 2]}\n  d: *q\n");
        COMPARE_TEXT(savedAfter(text, [](Level& level) { level.markers[0].at.x = 3; }).text,
                     respelt(respelt(text, "&p [1", "[3"), "*p", "[1, 1]"));
        COMPARE_TEXT(savedAfter(text, [](Level& level) { level.markers.erase(level.markers.begin() + 2); }).text,
                     respelt(text, "c: &q {at: [2, 2]}\n  d: *q", "d: {at: [2, 2]}"));
        const LevelText swapped = savedAfter(text, [](Level& level) { std::swap(level.markers[0], level.markers[1]); });
        QVERIFY(swapped.text.find("  b: {at: [1, 1]}\n  a: {at: &p [1, 1]}\n") != std::string::npos);
        QVERIFY(swapped.lostComments.empty());
    }

    void propertiesKeepTheirSpellingThroughAnEdit() {
        const std::string properties = R"({"1": 010, 2: "010", c: no, d: ~, e: !loot [{}, []], f: !!str 5})";
        const std::string text = respelt(harbourText, "{sign: \"Eel # Pie\", beds: 010}", properties);
        COMPARE_TEXT(savedAfter(text, [](Level& level) { level.markers[1].at.y = 1; }).text,
                     respelt(text, "[5, 2]", "[5, 1]"));
    }

    void savingElsewhereRebasesImages() {
        const LevelFile file = parsedLevel(harbourText);
        COMPARE_TEXT(levelText(file.level, nullptr, "drafts/copy.yaml", &file).text,
                     respelt(harbourText, "art/dock", "../art/dock"));
    }

    void levelThatWouldNotOpenIsNotWritten() {
        Level level = parsedLevel(harbourText).level;
        level.terrains[1].glyph = ".";
        QVERIFY(fileErrorOf([&] { levelText(level, nullptr, "a.yaml", nullptr); }).contains("would not open again"));
    }
};

NAVKILN_TEST_SUITE(LevelWritingTest)

} // namespace navkiln::test

#include "level_writing_test.moc"
