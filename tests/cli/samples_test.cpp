#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace navkiln {

/// Runs the real program on copies of the samples that are compiled in.
class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("sample");
        for (const QString& sample : QDir(":/levels").entryList({"*.yaml"})) {
            QTest::newRow(qPrintable(sample)) << sample;
        }
    }

    void initTestCase() { QVERIFY(QDir(":/levels").count() >= 3); }

    void isFreshlyBaked() { QCOMPARE(answer("info").value("baked").toString(), "fresh"); }

    void hasNoErrorOrWarning() {
        const QJsonArray levels = answer("check").value("levels").toArray();
        QCOMPARE(levels.size(), 1);
        const QJsonArray findings = levels[0]["findings"].toArray();
        for (const QJsonValue finding : findings) {
            QVERIFY2(finding["severity"].toString() == "note", qPrintable(finding["message"].toString()));
        }
    }

    void showsWhatAWeightCosts() {
        const QStringList options{"--from", "start", "--to", "exit", "--weights", "3"};
        const QJsonArray runs = answer("compare", options).value("runs").toArray();
        QCOMPARE(runs.size(), 2);
        QVERIFY(runs[1]["cost"].toDouble() > 1.1 * runs[0]["cost"].toDouble());
        QVERIFY(runs[1]["expanded"].toInt() < runs[0]["expanded"].toInt());
    }

private:
    /// Empty when the program printed no JSON.
    QJsonObject answer(const QString& command, const QStringList& options = {}) const {
        QFETCH_GLOBAL(QString, sample);
        const QTemporaryDir folder;
        QProcess program;
        if (QFile::copy(":/levels/" + sample, folder.filePath(sample))) {
            program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
            program.start(test::builtProgram("navkiln"),
                          QStringList{command, folder.filePath(sample), "--format", "json"} + options);
            program.waitForFinished();
        }
        return QJsonDocument::fromJson(program.readAllStandardOutput()).object();
    }
};

NAVKILN_TEST_SUITE(SamplesTest)

} // namespace navkiln

#include "samples_test.moc"
