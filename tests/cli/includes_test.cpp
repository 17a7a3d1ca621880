#include "tests/cli/shell.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

Outcome checkIncludes(const QString& root) {
    QProcess script;
    script.start("python3", {NAVKILN_SOURCE_DIR "/scripts/check_includes.py", root});
    script.waitForFinished(-1);
    return {script.exitCode(), script.readAllStandardOutput(), script.readAllStandardError()};
}

const QString folderTable = R"(# Architecture

## Folders

| folder | its job | uses |
|---|---|---|
| `core/grid` | | std |
| `core/level` | | grid, QtCore |
| `core/level/edits` | | level |
| `app/editor` | | level/edits, QtWidgets |
)";

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectKeepsToItsTable() {
        const Outcome outcome = checkIncludes(NAVKILN_SOURCE_DIR);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
    }

    void refusesWhatTheTableDoesNotAllow_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QString& file, const QString& text, const QString& fault) {
            QTest::newRow(name) << file << text << fault;
        };
        row("allowed", "app/editor/b.h", "#include 'core/grid/a.h'\n#include <QImage>\n#include <vector>", "");
        row("upwards", "core/grid/b.cpp", "\n#include 'core/level/a.h'",
            "core/grid/b.cpp:2: core/grid may not use core/level, but includes core/level/a.h\n");
        row("relative", "core/level/b.h", "#include 'edits/a.h'",
            "core/level/b.h:1: core/level may not use core/level/edits, but includes edits/a.h\n");
        row("Qt module", "core/level/b.h", "#include <QImage>",
            "core/level/b.h:1: core/level may not use QtGui, but includes QImage\n");
        row("inherited library", "core/level/edits/b.h", "#  include <QString>",
            "core/level/edits/b.h:1: core/level/edits may not use QtCore, but includes QString\n");
        row("unknown library", "core/grid/b.h", "#include <boost/any.hpp>",
            "core/grid/b.h:1: boost/any.hpp is in no folder of the table and no known library\n");
        row("new folder", "core/world/a.h", "", "core/world: the table lacks this folder\n");
        row("empty row", "docs/architecture.md", folderTable + "| `core/world` | | grid |\n",
            "docs/architecture.md: core/world has no sources\n");
        row("cycle", "docs/architecture.md", QString(folderTable).replace("std", "level"),
            "docs/architecture.md: these folders use each other: core/grid, core/level, core/grid\n");
    }

    void refusesWhatTheTableDoesNotAllow() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, fault);
        const SourceFolder project;
        project.write("docs/architecture.md", folderTable);
        for (const char* folder : {"core/grid", "core/level", "core/level/edits", "app/editor"}) {
            project.write(folder + QString("/a.h"), "");
        }
        project.write(file, text);
        const Outcome outcome = checkIncludes(project.path(""));
        QCOMPARE(outcome.errors, fault);
        QCOMPARE(outcome.status, fault.isEmpty() ? 0 : 1);
    }
};

NAVKILN_TEST_SUITE(IncludesTest)

} // namespace navkiln::test

#include "includes_test.moc"
