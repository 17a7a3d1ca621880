#include "core/level/agent_grid.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class GridImportTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    static QString ldtkLevel(const QString& name) {
        return "{'identifier': '" + name +
               "', 'pxWid': 48, 'pxHei': 32, 'layerInstances': ["
               "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 16, 'entityInstances': "
               "[{'__identifier': 'Player', 'px': [24, 32],"
               " '__pivot': [0.5, 1], 'width': 16, 'height': 16, 'fieldInstances': [{'__identifier': 'life', "
               "'__value': 3}]}]},"
               "{'__identifier': 'Ground', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 3, '__cHei': 2, "
               "'layerDefUid': 1, 'intGridCsv': [1, 2, 0, 0, 0, 3],"
               " '__tilesetDefUid': 9, 'autoLayerTiles': [{'px': [0, 0], 't': 1, 'f': 2}, {'px': [0, 0], 't': 2}, "
               "{'px': [16, 0], 't': 3}]},"
               "{'__identifier': 'Fine', '__type': 'IntGrid', '__gridSize': 24, '__cWid': 2, '__cHei': 1, "
               "'layerDefUid': 1, 'intGridCsv': [2, 0],"
               " '__tilesetDefUid': 9, 'autoLayerTiles': [{'px': [24, 0], 't': 4}]}]}";
    }

    static QString ldtkProject(const QString& levels) {
        return "{'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 1, 'identifier': 'walls'}, {'value': 2, "
               "'identifier': 'mud'},"
               "{'value': 3, 'identifier': 'ice'}]}], 'tilesets': [{'uid': 9, 'identifier': 'art', 'relPath': "
               "'art.png', 'tileGridSize': 16}]}, " +
               levels + "}";
    }

private slots:
    void readsATextMapHoweverItIsSaved() {
        for (const QString& text : {QString("S.~\n#=é\n..G"), QString("\uFEFFS.~  \r\n\r\n#=é\r\n..G\r\n\r\n")}) {
            const Imported imported = folder_.imported("a.txt", text, {.topology = Topology::HexOddQ});
            QCOMPARE(costsOf(imported.level), "1 1 3|# 0.5 1|1 1 1");
            QVERIFY(markerCell(imported.level, "exit") == Cell(2, 2) &&
                    imported.level.grid.topology == Topology::HexOddQ && hasNote(imported, "é"));
        }
        QCOMPARE(costsOf(folder_.imported("a.txt", "# #\n #").level), "# 1 #|1 # 1");
        QVERIFY(folder_.refusal("a.txt", "My map\n...\n...").contains("a.txt:1: row 0 has 6 cells"));
    }

    void readsCsvAsSpreadsheetsSaveIt() {
        for (const char* text : {"1,0.5,wall\n3,0,Mud\n", "\357\273\2771;0,5;Wall\r\n3;0;mud\r\n;;\r\n",
                                 "'1','0,5','WALL'\n\n 3 , 0 ,mud,,", "1\t0,50\t#\n3\t-1\t3", "sep=;\n1;0.5;x\n3;inf;3",
                                 "Marsh,,\n,,\n1,0.5,x\n3,0,3", "a,b,c\n1,0.5,x\n3,0,3", "1,0.5,x\r3,0,3\r",
                                 "１,０．５,x\n３,0,3", ",0,1,2\n0,1,0.5,x\n1,3,0,3"}) {
            QVERIFY2(costsOf(folder_.imported("a.csv", text).level) == "1 0.5 #|3 # 3", text);
        }
        QCOMPARE(costsOf(folder_.imported("a.csv", "wall,wall,wall\nwall,,2\nwall,,").level), "# # #|# 1 2|# 1 1");
        QVERIFY(folder_.refusal("a.csv", "1,1,1\n1,1\n1,1,1").contains("a.csv:2: row 1 has 2 cells"));
        QVERIFY(folder_.refusal("a.csv", "1,1\n1,5000").contains("a.csv:2: column 2 has the cost 5000"));
    }

    void keepsBlanksThatAreFloor_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("costs");
        QTest::addColumn<QString>("note");
        QTest::newRow("edges.txt") << "    \n S# \n    \n" << "1 1 1 1|1 1 # 1|1 1 1 1" << "";
        QTest::newRow("last-column.txt") << "S# \n## " << "1 # 1|# # 1" << "";
        QTest::newRow("among-dots.txt") << ".#\n  \n#." << "1 #|1 1|# 1" << "";
        QTest::newRow("trimmed.txt") << "# #\n\n #\n###" << "# 1 #|1 1 1|1 # 1|# # #" << "filled with spaces";
        QTest::newRow("stray-spaces.txt") << ".# \n#. " << "1 #|# 1" << "Spaces after";
        QTest::newRow("double-spaced.txt") << "# #\n\n# #\n\n###" << "# 1 #|# 1 #|# # #" << "Blank lines";
        QTest::newRow("old-mac.txt") << ".#\r#.\r" << "1 #|# 1" << "";
        QTest::newRow("edges.csv") << ",,\n,x,\n,,\n" << "1 1 1|1 # 1|1 1 1" << "part of the map";
        QTest::newRow("edges.tsv") << "\t\t\n\tx\t\n\t\t\n" << "1 1 1|1 # 1|1 1 1" << "part of the map";
        QTest::newRow("only-walls.csv") << "x;\n;" << "# 1|1 1" << "part of the map";
        QTest::newRow("once-used.csv") << "1,x,\n2,1,\n,,\n" << "1 #|2 1" << "left out";
        QTest::newRow("lone-sign.csv") << "x,,,\n1,1,2,1" << "# 1 1 1|1 1 2 1" << "";
        QTest::newRow("lone-terrain.csv") << "Mud,\n1,2" << "3 1|1 2" << "";
        QTest::newRow("repeated-word.csv") << "lava,\n2,lava" << "1 1|2 1" << "no usual meaning";
        QTest::newRow("no-headings.csv") << "x,mud,road\n1,2,3" << "# 3 0.5|1 2 3" << "";
        QTest::newRow("no-row-names.csv") << ",x,2\nx,1,1" << "1 # 2|# 1 1" << "";
        QTest::newRow("title.csv") << "Old walls,\n,\n1,2" << "1 2" << "Lines 1 to 2";
    }

    void keepsBlanksThatAreFloor() {
        QFETCH(QString, text);
        QFETCH(QString, costs);
        QFETCH(QString, note);
        const Imported imported = folder_.imported(QTest::currentDataTag(), text);
        QCOMPARE(costsOf(imported.level), costs);
        QVERIFY(note.isEmpty() || hasNote(imported, note));
    }

    void refusesErrorValuesUnlessTheyAreMapped() {
        for (const QString value : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!",
                                    "#WERT!", "#NV", "#Н/Д", "#ERROR!", "Err:502", "#####", "NaN", "-nan", "NA"}) {
            const QString refusal = folder_.refusal("a.csv", "1,1,1\n1,1," + value);
            QVERIFY2(refusal.contains("a.csv:2: column 3 (the cell [2, 1]) holds the error value \"" + value),
                     qPrintable(value + refusal));
            QVERIFY(folder_.refusal("a.csv", value + ",,\n1,1,1").contains("a.csv:1: column 1"));
            QVERIFY(folder_.refusal("a.csv", "a,b," + value + "\n1,1,1").contains("a.csv:1: column 3"));
        }
        const Mapping mapping{.features = {{{FeatureKind::Values, "nan"}, "wall"}}};
        QCOMPARE(costsOf(folder_.imported("a.csv", "1,NaN,#aa5500", {.mapping = mapping}).level), "1 # 1");
    }

    void readsAMaskByColourWithAMapping() {
        QImage mask(2, 2, QImage::Format_ARGB32);
        std::ranges::copy(std::array{0xFF000000, 0xFFFFFFFF, 0xFFAA5500, 0x00123456U},
                          reinterpret_cast<QRgb*>(mask.bits()));
        const QString path = folder_.writeBytes("mask.png", encodePng(mask));
        QCOMPARE(costsOf(importLevel(path).level), "# 1|1 1");
        const Mapping mapping = readMapping(folder_.write(
            "map.yaml",
            "terrains: {bog: {glyph: b, cost: 7}}\nmapping: {colors: {'#AA5500': bog, transparent: wall}}"));
        QCOMPARE(costsOf(importLevel(path, {.mapping = mapping}).level), "# 1|7 #");
        const Mapping saved = readMapping(folder_.writeBytes("saved.yaml", withFeatures({}, mapping)));
        QVERIFY(saved.features == mapping.features && saved.terrains == mapping.terrains);
        QVERIFY(folder_.refusal("mask.png", "text").contains("not a whole PNG"));
    }

    void readsLdtkValuesTilesAndEntities() {
        const Level level = folder_.imported("a.ldtk", ldtkProject("'levels': [" + ldtkLevel("One") + "]")).level;
        QCOMPARE(costsOf(level), "# 3 1|1 1 1");
        QCOMPARE(level.terrainAt({2, 1}).name, "ice");
        QVERIFY(level.markers.at(0).at == Cell(1, 1) && level.markers[0].properties.items.at(0).text == "3");
        QCOMPARE(level.tileLayers.size(), 3U);
        QVERIFY(level.tileLayers[0].name == "Fine" && level.tileLayers[0].offset == (Pixels{8, 0}) &&
                level.tileLayers[0].tiles.at({1, 0}) == Tile(0, 4));
        QVERIFY(level.tileLayers[1].tiles.at({0, 0}) == Tile(0, 1, Tile::Vertical) &&
                level.tileLayers[2].tiles.at({0, 0}) == Tile(0, 2));
    }

    void choosesAmongLdtkWorldsAndGrids() {
        folder_.write("a/Two.ldtkl", ldtkLevel("Two"));
        const QString project = ldtkProject(
            "'worlds': [{'identifier': 'Over', 'levels': [" + ldtkLevel("One") +
            "]},"
            "{'identifier': 'Under', 'levels': [{'identifier': 'Two', 'externalRelPath': 'a/Two.ldtkl'}]}]");
        QVERIFY(folder_.refusal("a.ldtk", project).contains("\"Over/One\" and \"Under/Two\""));
        QCOMPARE(costsOf(folder_.imported("a.ldtk", project, {{"Two", "Fine"}}).level), "3 1");
    }
};

NAVKILN_TEST_SUITE(GridImportTest)

} // namespace navkiln::test

#include "grid_import_test.moc"
