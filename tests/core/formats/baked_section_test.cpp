#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

Bake noiseBake() {
    std::mt19937 random(3);
    Bake bake{"0123", "1e50", {{"home"}, {"a: #b", {0}}, {"null"}}, {{"watch", 1.0 / 3}, {"7", 0, {{1, 2}}}}};
    std::generate_n(std::back_inserter(bake.fields[0].data), 5000, [&] { return static_cast<std::uint8_t>(random()); });
    for (int step = 0; step < 300; ++step) {
        bake.routes[0].cells.push_back({step, 8191 - step});
    }
    return bake;
}

} // namespace

class BakedSectionTest : public QObject {
    Q_OBJECT

private slots:
    void bakeComesBackAndLeavesTheRestAlone_data() {
        QTest::addColumn<QByteArray>("above");
        QTest::addColumn<QByteArray>("below");
        const auto row = [](const char* name, const std::string& above, const char* below) {
            QTest::newRow(name) << QByteArray::fromStdString(above) << QByteArray(below);
        };
        row("plain", harbourText + "# last words\n", "");
        row("Windows", "\xEF\xBB\xBF" + respelt(harbourText, "\n", "\r\n"), "");
        row("no last newline", harbourText.substr(0, harbourText.size() - 1), "");
        row("end marker", harbourText, "...\n# after the end\n");
        row("indented", "  " + respelt(harbourText, "\n", "\n  "), "");
        row("the word in a property", harbourText + "properties:\n  baked: bread\n", "");
    }

    void bakeComesBackAndLeavesTheRestAlone() {
        QFETCH(QByteArray, above);
        QFETCH(QByteArray, below);
        const LevelFile plain = parsedLevel((above + below).toStdString());
        const LevelFile baked = parsedLevel(textWithBake(plain, noiseBake()));
        const QByteArray text = QByteArray::fromStdString(baked.text);
        QVERIFY(text.startsWith(above) && text.endsWith(below));
        QVERIFY(baked.level == plain.level);
        QVERIFY(*baked.bake == noiseBake());
        QCOMPARE(text.split('\n')[baked.lines.rest - 1].trimmed(), "baked:");
        QCOMPARE(text.count("\r\n"), above.contains('\r') ? text.count('\n') : 0);
        QCOMPARE(textWithBake(baked, noiseBake()), baked.text);
        QCOMPARE(levelText(plain.level, baked.bake.get(), plain.path, &plain).text, baked.text);
    }

    void damageMakesOnlyTheBakeStale() {
        const std::string clean = textWithBake(parsedLevel(harbourText), noiseBake());
        const std::string section = clean.substr(harbourText.size());
        for (const std::string& damaged :
             {respelt(section, "format: 1", "format: 2"), respelt(section, "home: |\n      ", "home: |\n      é"),
              respelt(section, "1,2", "1;2"), section.substr(0, 30), std::string("baked:\n\xFF\x01 {[\n"),
              respelt(section, "  routes:", "<<<<<<< ours\n  a: 1\n=======\n>>>>>>> theirs\n  routes:"),
              "<<<<<<< ours\n" + section + "=======\nbaked:\n  format: 1\n>>>>>>> theirs\n"}) {
            const LevelFile file = parsedLevel(harbourText + damaged);
            QVERIFY2(*file.bake == Bake(), damaged.c_str());
            QCOMPARE(textWithBake(file, noiseBake()), clean);
        }
    }

    void whatIsTypedAtTheEndIsNeverReplaced() {
        Bake onlyRoutes = noiseBake();
        onlyRoutes.fields.clear();
        for (const Bake& bake : {noiseBake(), onlyRoutes, Bake{"1", "2"}}) {
            const std::string clean = textWithBake(parsedLevel(harbourText), bake);
            const QString place = QString("harbour.yaml:%1: ").arg(std::ranges::count(clean, '\n') + 1);
            for (const char* typed : {"  boss: {at: [2, 0]}\n", "    boss: {at: [2, 0]}", "      boss: {at: [2, 0]}\n",
                                      "        boss: 1\n", "  boss:\n    at: [2, 0]\n", "\tboss: 1\n",
                                      "  \"a: b\": {}\n", "  3: \"......\"\n", "  - \"......\"\n"}) {
                const LevelFile file = parsedLevel(clean + typed);
                const Bake next{"3", "4"};
                QVERIFY2(fileErrorOf([&] { textWithBake(file, next); }).startsWith(place), typed);
                QVERIFY2(fileErrorOf([&] { levelText(file.level, &next, file.path, &file); }).startsWith(place), typed);
                QCOMPARE(levelText(file.level, file.bake.get(), file.path, &file).text, file.text);
            }
        }
    }

    void conflictThatHoldsPartOfTheLevelIsRefused() {
        const std::string text = harbourText + "<<<<<<< ours\nbaked: {}\n=======\n  3: \"......\"\n>>>>>>> theirs\n";
        QVERIFY(fileErrorOf([&] { parsedLevel(text); }).startsWith("harbour.yaml:48: git left a merge conflict"));
    }

    void commentsInsideAreReportedAndThoseAfterAreKept() {
        const LevelFile file = parsedLevel(harbourText + "baked: # old\n  format: 1\n# vim: nowrap\n");
        const Bake bake = noiseBake();
        const LevelText saved = levelText(file.level, &bake, file.path, &file);
        QCOMPARE(saved.lostComments, std::vector<std::string>{"# old"});
        QVERIFY(saved.text.ends_with("\n# vim: nowrap\n"));
    }

    void jsonLevelTakesABakeOnlyByBeingSaved() {
        const LevelFile file = parsedLevel(R"({"navkiln": 1, "grid": {"topology": "square4", "width": 1, "height": 1},
            "terrains": {"a": {"glyph": "."}}, "cells": ["."]})");
        const Bake bake = noiseBake();
        QVERIFY(fileErrorOf([&] { textWithBake(file, bake); }).contains("written as one {...}"));
        QVERIFY(*parsedLevel(levelText(file.level, &bake, file.path, &file).text).bake == bake);
    }
};

NAVKILN_TEST_SUITE(BakedSectionTest)

} // namespace navkiln::test

#include "baked_section_test.moc"
