#include "core/formats/level_file.h"
#include "core/level/edits/level_change.h"
#include "core/level/edits/new_entry.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class EditsTest : public QObject {
    Q_OBJECT

    static Level sample() { return readLevelFile(":/levels/mill-valley.yaml").level; }

    /// The reader refuses any reference that does not resolve.
    static bool survivesSaving(const Level& level) {
        return parseLevelFile(levelText(level, nullptr, "level.yaml", nullptr).text, "level.yaml").level == level;
    }

    static std::vector<EntryRef> everyEntry(const Level& level) {
        std::vector<EntryRef> entries;
        for (const char* word : Spelling<Section>::names) {
            for (const std::string& name : entryNames(level, *parseName<Section>(word))) {
                entries.push_back({*parseName<Section>(word), name});
            }
        }
        return entries;
    }

private slots:
    void renamingAnyEntryKeepsItsReferences() {
        const Level first = sample();
        for (const EntryRef& entry : everyEntry(first)) {
            Level level = first;
            renameEntry(level, entry, "renamed");
            QVERIFY2(survivesSaving(level), entry.name.c_str());
            QCOMPARE(followRename(first, level, entry.section, entry.name), "renamed");
            renameEntry(level, {entry.section, "renamed"}, entry.name);
            QVERIFY2(level == first, entry.name.c_str());
        }
    }

    void removingAnyEntryLeavesAValidLevel() {
        const Level first = sample();
        for (const EntryRef& entry : everyEntry(first)) {
            Level level = first;
            removeEntry(level, entry);
            QCOMPARE(indexOfEntry(level, entry), -1);
            QVERIFY2(survivesSaving(level), entry.name.c_str());
        }
    }

    void removingAndMovingTerrainsKeepsTheOthersCells() {
        Level level = levelFromRows({"ff~#=f"});
        removeEntry(level, {Section::Terrains, "road"});
        moveEntry(level, {Section::Terrains, "wall"}, 0);
        std::string glyphs;
        forEachCell(level.grid, [&](Cell cell, std::size_t) { glyphs += level.terrainAt(cell).glyph; });
        QCOMPARE(glyphs, "ff~#ff");
    }

    void impossibleEditsAreRefused() {
        Level level = levelFromRows({".."});
        QVERIFY_THROWS_EXCEPTION(EditRefused, renameEntry(level, {Section::Terrains, "road"}, "mud"));
        QVERIFY_THROWS_EXCEPTION(EditRefused, removeEntry(level, {Section::Agents, level.agents[0].name}));
        QVERIFY_THROWS_EXCEPTION(EditRefused, addEntry(level, Section::Routes));
        QVERIFY_THROWS_EXCEPTION(EditRefused, setGlyph(level, "road", "#"));
        QVERIFY_THROWS_EXCEPTION(EditRefused, setGlyph(level, "road", "ab"));
    }

    void newEntriesAreValidUpToTheTerrainLimit() {
        Level level = sample();
        for (const Section section : {Section::Agents, Section::Markers, Section::Doors, Section::Links,
                                      Section::Fields, Section::Routes, Section::Checks, Section::TileLayers}) {
            QVERIFY(indexOfEntry(level, addEntry(level, section, {3, 3})) >= 0);
        }
        while (level.terrains.size() < maxTerrains) {
            addEntry(level, Section::Terrains);
        }
        QVERIFY(survivesSaving(level));
        QVERIFY_THROWS_EXCEPTION(EditRefused, addEntry(level, Section::Terrains));
    }

    void aCopyIsUntouchedByEditsAndTheChangeIsFound() {
        std::mt19937 random(3);
        Level level = levelFromRows(std::vector<std::string>(150, std::string(200, '.')));
        for (int round = 0; round < 50; ++round) {
            const Level before = level;
            const std::vector<std::uint8_t> cells = before.cells.flattened();
            const Cell cell = randomCell(random, level.grid);
            level.cells.set(cell, (level.cells.at(cell) + 1) % 5);
            QVERIFY(before.cells.flattened() == cells);
            const LevelChange change = changeBetween(before, level);
            QVERIFY(change.terrain.contains(cell) && change.terrain.height() == 1 && !change.beyondCells());
        }
    }
};

NAVKILN_TEST_SUITE(EditsTest)

} // namespace navkiln::test

#include "edits_test.moc"
