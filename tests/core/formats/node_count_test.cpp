#include "core/formats/yaml/node_count.h"
#include "core/formats/yaml/parse.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class NodeCountTest : public QObject {
    Q_OBJECT

    static std::size_t nodesIn(const yaml::Node& node) {
        std::size_t count = 1 + node.keys.size();
        for (const yaml::Node& item : node.items) {
            count += nodesIn(item);
        }
        return count;
    }

private slots:
    void neverCountsMoreThanTheParser() {
        const std::string keys = "   a: [1, 2]\n   b: [1, 2]\n   c: [1, 2]\n";
        std::vector<std::string> texts{harbourText,
                                       "k: |\n" + keys,
                                       "k:\n   >-\n" + keys,
                                       "k: \"x\\\"\n" + keys + "   \"\n",
                                       "k: 'it''s\n" + keys + "   '\n",
                                       "k: {it's: 'x\n" + keys + "   '}\n",
                                       "k: 1 # a: b: c: d: e\n"};
        std::mt19937 random(5);
        for (int round = 0; round < 20; ++round) {
            texts.push_back(levelText(awkwardLevel(random), nullptr, "a.yaml", nullptr).text);
        }
        for (const std::string& text : texts) {
            const Lines lines = splitLines(text);
            QVERIFY2(yaml::linePastNodeCount(lines, nodesIn(yaml::parse(lines))) == 0, text.c_str());
        }
    }

    void namesTheLineThatPassesTheLimit() {
        const Lines lines = splitLines("name: \"a: b\"\nmarkers:\n  a: {at: [1, 2]}\n  b: {at: [3, 4], kind: goal}\n");
        QCOMPARE(yaml::linePastNodeCount(lines, 9), 3);
        QCOMPARE(yaml::linePastNodeCount(lines, 17), 4);
        QCOMPARE(yaml::linePastNodeCount(lines, 18), 0);
    }

    void refusesTooManyEntriesBeforeParsing() {
        // The parser would stop at the first line.
        std::string text = "]\nmarkers:\n";
        for (int number = 0; number < 340'000; ++number) {
            text += "  m: {at: [0, 0]}\n";
        }
        QVERIFY(fileErrorOf([&] { parsedLevel(text); }).contains(":333336: the file has more than 2000000 keys"));
    }
};

NAVKILN_TEST_SUITE(NodeCountTest)

} // namespace navkiln::test

#include "node_count_test.moc"
