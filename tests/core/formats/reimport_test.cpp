#include "core/formats/level_file.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class ReimportTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    /// From words such as "7:Guard:3", which are an id, a name and a column.
    QString writeMap(const QString& objects, const QString& extension = "tmx") const {
        QStringList written;
        const QString form = extension == "tmx" ? "<object id='%1' name='%2' x='%3' y='8'/>"
                                                : "{'iid': '%1', '__identifier': '%2', 'px': [%3, 8]}";
        for (const QString& object : objects.split(' ', Qt::SkipEmptyParts)) {
            const QStringList parts = object.split(':');
            written << form.arg(parts[0], parts[1], QString::number(16 * parts[2].toInt() + 8));
        }
        return folder_.write("a." + extension,
                             extension == "tmx"
                                 ? tmx("<objectgroup>" + written.join("") + "</objectgroup>",
                                       "orientation='orthogonal' width='20' height='2'")
                                 : "{'levels': [{'identifier': 'A', 'pxWid': 320, 'pxHei': 32, 'layerInstances': "
                                   "[{'__gridSize': 16, 'entityInstances': [" +
                                       written.join(',') + "]}]}]}");
    }

    /// By way of the level's file.
    Imported again(const Level& level) const {
        const QString path = folder_.path("level.yaml");
        const Level saved = parseLevelFile(levelText(level, nullptr, path, nullptr).text, path).level;
        const QString source = QString::fromStdString(saved.source->file);
        return levelFromSource(readSource(source), source, importOptionsOf(saved), &saved);
    }

    static QString columnsOf(const Level& level) {
        QStringList columns;
        for (const Marker& marker : level.markers) {
            columns << QString::fromStdString(marker.name + ":" + std::to_string(marker.at.x));
        }
        return columns.join(' ');
    }

    /// A level whose `source` has names alone, and its map after an edit.
    Level importedByName(const QString& from = {}, const QString& to = {}) const {
        const QDir fixtures(NAVKILN_SOURCE_DIR "/tests/fixtures");
        folder_.write("sentries.tmx",
                      QString::fromStdString(readFile(fixtures.filePath("sentries.tmx"))).replace(from, to));
        return parseLevelFile(readFile(fixtures.filePath("sentries-by-name.yaml")), folder_.path("s.yaml")).level;
    }

private slots:
    void eachObjectKeepsItsMarker_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("markers");
        QTest::addColumn<bool>("isGuess");
        const QString three = "1:G:0 2:G:4 3:G:8";
        QTest::newRow("the first is deleted") << three << "2:G:4 3:G:8" << "G-2:4 G-3:8" << false;
        QTest::newRow("places are swapped") << three << "3:G:0 2:G:4 1:G:8" << "G:8 G-2:4 G-3:0" << false;
        QTest::newRow("one goes, one comes") << three << "2:G:4 3:G:8 4:G:1" << "G-2:4 G-3:8 G-4:1" << false;
        QTest::newRow("cut and pasted") << three << "2:G:4 3:G:8 4:G:0" << "G:0 G-2:4 G-3:8" << false;
        QTest::newRow("made anew") << "1:exit:0" << "2:exit:5" << "exit:5" << false;
        QTest::newRow("renamed") << three << "1:G:0 2:boss:5 3:G:8" << "G:0 boss:5 G-3:8" << false;
        QTest::newRow("renumbered") << "1:a:0 2:b:4 3:c:8" << "1:b:4 2:c:8" << "b:4 c:8" << false;
        QTest::newRow("one id, two names") << "1:a:0 1:b:4" << "1:b:0 1:a:4" << "a:4 b:0" << false;
        QTest::newRow("one id, one name") << "1:G:0 1:G:4 1:G:8" << "1:G:4 1:G:8" << "G-2:4 G-3:8" << false;
        QTest::newRow("one id, one place") << "1:G:0 1:G:0" << "1:G:0 1:G:0 1:G:0" << "G:0 G-2:0 G-3:0" << false;
        QTest::newRow("no ids, one moves") << ":G:0 :G:4" << ":G:9 :G:4" << "G:9 G-2:4" << false;
        QTest::newRow("no ids, all change") << ":G:0 :G:8" << ":G:7" << "G-2:7" << true;
    }

    void eachObjectKeepsItsMarker() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, markers);
        QFETCH(bool, isGuess);
        for (const char* extension : {"tmx", "ldtk"}) {
            const Level level = importLevel(writeMap(before, extension)).level;
            writeMap(after, extension);
            const Imported imported = again(level);
            QCOMPARE(columnsOf(imported.level), markers);
            QCOMPARE(hasNote(imported, "nearest"), isGuess);
            QVERIFY(imported.movedBack.empty());
            QVERIFY(again(imported.level).level == imported.level);
        }
    }

    void markersFollowIdsThroughRandomEdits() {
        std::mt19937 random(14);
        std::map<int, int> columns{{1, 0}, {2, 0}, {3, 7}};
        std::map<int, std::string> names{{1, "G"}, {2, "G-2"}, {3, "G-3"}};
        Level level = importLevel(writeMap("1:G:0 2:G:0 3:G:7")).level;
        for (int id = 4; id < 40; ++id) {
            // In separate steps, since deleting one and adding one at its place is cutting and pasting.
            if (id % 3 == 0) {
                columns.erase(std::next(columns.begin(), static_cast<int>(random() % columns.size())));
            } else {
                columns[id] = 0;
            }
            QStringList objects;
            for (auto& [object, column] : columns) {
                column = static_cast<int>(random() % 20);
                objects << QString("%1:G:%2").arg(object).arg(column);
            }
            std::ranges::shuffle(objects, random);
            writeMap(objects.join(' '));
            level = again(level).level;
            QCOMPARE(level.markers.size(), columns.size());
            names[id] = level.markers.back().name;
            for (const auto& [object, column] : columns) {
                QCOMPARE(level.markers.at(indexOfNamed(level.markers, names[object])).at.x, column);
            }
        }
    }

    void theDesignersEditsStayWithTheirObject() {
        Level level = importLevel(writeMap("1:G:0 2:G:4 3:G:8 4:G:9 5:inn:2")).level;
        level.markers[1].properties = parseProperties("hp: 9");
        level.fields.push_back({"chase", {"G-2", "inn"}});
        renameEntry(level, {Section::Markers, "G-3"}, "captain");
        removeEntry(level, {Section::Markers, "G-4"});
        writeMap("2:G:5 3:H:7 4:G:3 5:exit:2");
        const Level after = again(level).level;
        QCOMPARE(columnsOf(after), "G-2:5 captain:7 exit:2");
        QCOMPARE(propertiesText(after.markers[0].properties), "hp: 9\n");
        QCOMPARE(after.fields.at(0).goals, (std::vector<std::string>{"G-2", "exit"}));
        QCOMPARE(after.markers[2].kind, MarkerKind::Goal);
    }

    void saysWhichMovesAreUndone() {
        Level level = importLevel(writeMap("1:a:0 2:b:4 3:c:8")).level;
        level.markers[0].at.x = 1;
        level.markers[1].at.x = 5;
        writeMap("1:a:0 2:b:5 3:c:9");
        const Imported imported = again(level);
        QCOMPARE(entriesText(imported.movedBack), "the marker a");
        QVERIFY(hasNote(imported, "moved in Navkiln"));
        QCOMPARE(columnsOf(imported.level), "a:0 b:5 c:9");
    }

    void aMapThatGrowsMovesNoMarkerBack() {
        const Level level = folder_.imported("a.txt", "S#S\n~.G").level;
        folder_.write("a.txt", "..S#S\n..~.G");
        const Imported imported = again(level);
        QCOMPARE(columnsOf(imported.level), "start:2 start-2:4 exit:4");
        QVERIFY(imported.movedBack.empty());
    }

    void deletingTheFirstOfARowIsNoShiftOfTheMap() {
        const QString row = "2:G:1 3:G:2 4:G:3 5:G:4 6:G:5 7:G:6 8:G:7 9:G:8";
        Level level = importLevel(writeMap("1:G:0 " + row)).level;
        level.markers.push_back({"own", {12, 1}});
        const QString path = writeMap(row);
        writeFile(path, QString::fromStdString(readFile(path)).replace("\"20\"", "\"21\"").toStdString());
        QCOMPARE(columnsOf(again(level).level), "G-2:1 G-3:2 G-4:3 G-5:4 G-6:5 G-7:6 G-8:7 G-9:8 own:12");
    }

    void aRecordOfNamesAloneGoesByPlace() {
        const Imported imported =
            again(importedByName(R"(<object id="4" name="Sentry" x="8" y="8"><point/></object>)"));
        QCOMPARE(columnsOf(imported.level), "Sentry-2:2 Sentry-3:4");
        QCOMPARE(imported.level.source->markers.at("Sentry (id 6 at 4,0 as 1x1 point none)"), "Sentry-3");
    }

    void aRecordOfNamesAloneKnowsAMoveOnlyWhileTheMapIsUnchanged() {
        Level level = importedByName();
        level.markers[0].at.x = 3;
        QCOMPARE(entriesText(again(level).movedBack), "the marker Sentry");

        const Imported imported = again(importedByName("x=\"40\"", "x=\"56\""));
        QCOMPARE(columnsOf(imported.level), "Sentry:0 Sentry-2:3 Sentry-3:4");
        QVERIFY(imported.movedBack.empty());
        QVERIFY(hasNote(imported, "may be undone"));
    }
};

NAVKILN_TEST_SUITE(ReimportTest)

} // namespace navkiln::test

#include "reimport_test.moc"
