#include "app/editor/panels/entry_commands.h"
#include "app/editor/playtest/playtest.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/painting.h"
#include "core/level/edits/resize.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

Section randomSection(std::mt19937& random) {
    using enum Section;
    return randomChoice(
        random, {Terrains, Agents, Markers, Markers, Doors, Links, Fields, Routes, Checks, Tilesets, TileLayers});
}

EntryRef randomEntry(std::mt19937& random, const Level& level, Section section) {
    if (entryCount(level, section) == 0) {
        throw EditRefused("There is none to edit.");
    }
    return {section, entryName(level, section, randomBelow(random, entryCount(level, section)))};
}

void editArtAtRandom(std::mt19937& random, Level& level) {
    const std::string terrain = randomEntry(random, level, Section::Terrains).name;
    const std::string tileset = randomEntry(random, level, Section::Tilesets).name;
    TileLayer& layer = *findNamed(level.tileLayers, randomEntry(random, level, Section::TileLayers).name);
    const int tile = randomBelow(random, 900);
    layer.tiles.set(randomCell(random, level.grid),
                    Tile(indexOfNamed(level.tilesets, tileset), tile, randomBelow(random, 8)));
    layer.opacity = randomBelow(random, 101) / 100.0;
    if (randomBelow(random, 2) == 0) {
        useTilesAsArt(level, terrain, tileset, {tile, tile + 1});
    } else {
        carryTerrain(*findNamed(level.tilesets, tileset), {tile}, terrain);
    }
}

void editAtRandom(std::mt19937& random, Level& level) {
    const Section section = randomSection(random);
    const Cell cell = randomCell(random, level.grid);
    const auto anchor = [&] { return static_cast<Anchor>(randomBelow(random, 3)); };
    switch (randomBelow(random, 12)) {
    case 0:
        return paintTerrain(level, CellSet(CellRect::spanning(cell, randomCell(random, level.grid))),
                            randomBelow(random, entryCount(level, Section::Terrains)));
    case 1:
        return editArtAtRandom(random, level);
    case 2:
        return renameEntry(level, randomEntry(random, level, section),
                           randomChoice<std::string>(random, {"null", "010", "a: b", "# é", "<b>&", "50% *2", "~"}));
    case 3:
        return removeEntry(level, randomEntry(random, level, section));
    case 4:
        return moveEntry(level, randomEntry(random, level, section), randomBelow(random, 4));
    case 5:
        return resizeLevel(level, {4 + randomBelow(random, 20), 4 + randomBelow(random, 20), anchor(), anchor()});
    case 6:
        return changeTopology(level, everyTopology[randomBelow(random, 6)]);
    case 7:
        return setGlyph(level, randomEntry(random, level, Section::Terrains).name,
                        randomChoice<std::string>(random, {" ", "\"", "\\", "\x7F", "\xC2\x85", "\xE2\x80\xA8", "木"}));
    case 8:
        duplicateEntry(level, randomEntry(random, level, section));
        return;
    default:
        section == Section::Tilesets ? addTileset(level, builtinTileset(level.grid.topology))
                                     : addEntry(level, section, cell);
    }
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepComesBackWhenSomeAreMerged() {
        std::mt19937 random(4);
        Document document({.level = newLevel(Topology::Square8, 12, 9)});
        std::vector<Level> steps{document.level()};
        for (int edit = 0; edit < 300; ++edit) {
            document.edit("Edit", [&](Level& level) { editAtRandom(random, level); }, randomBelow(random, 3) > 0);
            steps.resize(document.undoStack().index() + 1);
            steps.back() = document.level();
        }
        QVERIFY(steps.size() > 50);
        while (document.undoStack().canUndo()) {
            document.undo();
            QVERIFY(document.level() == steps[document.undoStack().index()]);
        }
        while (document.undoStack().canRedo()) {
            document.redo();
            QVERIFY(document.level() == steps[document.undoStack().index()]);
        }
    }

    void staySaveableAndUndoToTheFirstFile_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3}) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    /// In the real window, with some entry selected and some page shown, so that every panel, form and page follows.
    void staySaveableAndUndoToTheFirstFile() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        EditorDriver editor;
        const Level first = newLevel(everyTopology[seed], 12, 9);
        const std::string firstText = "# Keep me.\n" + levelText(first, nullptr, "level.yaml", nullptr).text;
        const QString path = editor.openText(firstText);
        Document& document = editor.open().document();
        const auto savedText = [&] { return levelText(editor.level(), nullptr, path, document.original().get()).text; };

        for (int step = 0; step < 70; ++step) {
            document.edit("Edit", [&](Level& level) { editAtRandom(random, level); });
            QVERIFY2(parseLevelFile(savedText(), path).level == editor.level(), qPrintable(QString::number(step)));
            if (const Section section = randomSection(random); entryCount(editor.level(), section) > 0) {
                selectEntry(editor.open(), randomEntry(random, editor.level(), section));
            }
            auto* playtest = editor.tab().findChild<Playtest*>();
            playtest->setCurrentIndex(step / 3 % playtest->count());
            editor.open().choose(&Choices::playtesting, step % 7 > 0);
            QTest::qWait(step % 3 * 5);
        }
        const Level last = editor.level();
        QVERIFY(document.undoStack().count() > 35);
        while (document.undoStack().canUndo()) {
            document.undo();
        }
        QVERIFY(editor.level() == first);
        QCOMPARE(savedText(), firstText);
        while (document.undoStack().canRedo()) {
            document.redo();
        }
        QVERIFY(editor.level() == last);
        editor.settle();
    }
};

NAVKILN_TEST_SUITE(RandomEditsTest)

} // namespace navkiln::test

#include "random_edits_test.moc"
