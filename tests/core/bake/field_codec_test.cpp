#include "core/bake/field_codec.h"
#include "core/level/agent_grid.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <zstd.h>

namespace navkiln::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// Floor, mud, wall and floor in a row, with the goal on the left and a link over the wall.
Level corridor() {
    Level level = levelFromRows({".~#."}, Topology::Square4);
    level.links = {{"hop", {3, 0}, {1, 0}, 2}};
    return level;
}

Bytes encodedCorridor() {
    const CostGrid grid = agentGrid(corridor());
    return encodeField(FlowField(grid, std::array{Cell{0, 0}}), grid);
}

/// The corridor's field, written out from docs/baked-data.md.
Bytes documentedPayload() {
    const QByteArray bytes = QByteArray::fromHex("4e4b4631 04000000 01000000 00000000 02000000 01000000"
                                                 "000000000000f03f"                   // The diagonal: 1.
                                                 "000000000000f03f 0000000000000840"  // The classes: 1 and 3.
                                                 "03000000 01000000 0000000000000040" // The link, at cost 2.
                                                 "09020a08 00010100");                // Arrows, then classes.
    return {bytes.begin(), bytes.end()};
}

Bytes framed(const Bytes& payload) {
    Bytes frame(ZSTD_compressBound(payload.size()));
    frame.resize(ZSTD_compress(frame.data(), frame.size(), payload.data(), payload.size(), 1));
    return frame;
}

QString refusalOf(const Bytes& frame) {
    try {
        const DecodedField field(frame, corridor().grid);
        return {};
    } catch (const DamagedField& damage) {
        return damage.what();
    }
}

class FieldCodecTest : public QObject {
    Q_OBJECT

private slots:
    void writesAndReadsTheDocumentedBytes() {
        const Bytes frame = encodedCorridor();
        Bytes payload(ZSTD_getFrameContentSize(frame.data(), frame.size()));
        ZSTD_decompress(payload.data(), payload.size(), frame.data(), frame.size());
        QCOMPARE(payload, documentedPayload());

        const DecodedField field(framed(documentedPayload()), corridor().grid);
        QCOMPARE(field.costAt({3, 0}), 3.0);
        QVERIFY(field.next({3, 0}) == Cell(1, 0));
    }

    void refusesWhatNoEncoderWrites_data() {
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("byte");
        QTest::addColumn<QString>("cause");
        QTest::newRow("magic") << 3 << int{'2'} << "unknown";
        QTest::newRow("width") << 4 << 5 << "another grid";
        QTest::newRow("topology") << 12 << 1 << "another grid";
        QTest::newRow("class count") << 19 << 255 << "too many";
        QTest::newRow("negative cost") << 39 << 0xbf << "above 0";
        QTest::newRow("link's target") << 52 << 4 << "off the map";
        QTest::newRow("missing link") << 48 << 2 << "nowhere";
        QTest::newRow("arrow off the map") << 65 << 3 << "nowhere";
        QTest::newRow("diagonal on square4") << 65 << 6 << "nowhere";
        QTest::newRow("cycle") << 64 << 0 << "circle";
        QTest::newRow("dead end") << 65 << 0 << "no goal";
        QTest::newRow("class") << 68 << 2 << "no cost";
    }

    void refusesWhatNoEncoderWrites() {
        QFETCH(int, offset);
        QFETCH(int, byte);
        QFETCH(QString, cause);
        Bytes payload = documentedPayload();
        payload.at(offset) = static_cast<std::uint8_t>(byte);
        const QString refusal = refusalOf(framed(payload));
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void refusesEveryOtherLength() {
        const Bytes whole = documentedPayload();
        for (std::size_t size = 0; size < whole.size() + 4; ++size) {
            Bytes payload = whole;
            payload.resize(size);
            QCOMPARE(refusalOf(framed(payload)).isEmpty(), size == whole.size());
        }
        QVERIFY(refusalOf(framed(Bytes(1 << 20))).contains("size"));
    }

    void noFlippedBitGivesAnotherField() {
        const Bytes frame = encodedCorridor();
        for (std::size_t bit = 0; bit < 8 * frame.size(); ++bit) {
            Bytes flipped = frame;
            flipped[bit / 8] ^= 1 << (bit % 8);
            QVERIFY(!refusalOf(flipped).isEmpty() || DecodedField(flipped, corridor().grid).costAt({3, 0}) == 3);
        }
    }
};

} // namespace

NAVKILN_TEST_SUITE(FieldCodecTest)

} // namespace navkiln::test

#include "field_codec_test.moc"
