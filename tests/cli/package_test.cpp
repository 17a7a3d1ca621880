#include "core/formats/import/importers.h"
#include "tests/cli/shell.h"
#include "tests/support/manual.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace navkiln::test {

/// Installs the build, moves it, and uses it as a game would.
class PackageTest : public QObject {
    Q_OBJECT

    Shell folder_;
    QString said_;

    /// A shell line, run in the folder.
    bool succeeds(const QString& line) {
        QProcess process;
        process.setWorkingDirectory(folder_.path("."));
        process.setProcessChannelMode(QProcess::MergedChannels);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SOURCE", NAVKILN_SOURCE_DIR);
        environment.insert("BUILD", QCoreApplication::applicationDirPath() + "/..");
        process.setProcessEnvironment(environment);
        process.start("sh", {"-ec", line});
        const bool hasEnded = process.waitForFinished(600'000);
        said_ = process.readAll();
        return hasEnded && process.exitCode() == 0;
    }

private slots:
    void initTestCase() {
        QVERIFY2(succeeds("cmake --install \"$BUILD\" --prefix first && mv first moved && cp -r "
                          "moved/share/doc/navkiln/examples game"),
                 qPrintable(said_));
    }

    void theProgramsRunAwayFromTheCheckout() {
        QVERIFY2(succeeds("moved/bin/navkiln check moved/share/navkiln/levels --strict; test -x "
                          "moved/bin/navkiln-editor; cd moved/share;"
                          "test -s applications/navkiln.desktop -a -s icons/hicolor/scalable/apps/navkiln.svg"),
                 qPrintable(said_));
        const QString manual = folder_.read("moved/share/man/man1/navkiln.1");
        const QStringList lines =
            folder_.run("--help").out.section("Commands:", 1).section("\n\n", 0, 0).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 10);
        for (const QString& line : lines) {
            QVERIFY2(line.startsWith("   ") ||
                         manual.contains(line.simplified().section(' ', 0, 0) +
                                         (line.contains("route ") || line.contains("reimport") ? "\"" : " \"")),
                     qPrintable(line));
        }
    }

    void theInstalledManualsLinksLeadSomewhere() {
        const QStringList pages = pagesIn(folder_.path("moved/share/doc/navkiln"));
        QCOMPARE(pages.size(), manualPages().size() - 1);
        QCOMPARE(brokenLinks(pages).join('\n'), "");
    }

    void theCopyrightFileNamesEveryLibraryThatIsLinked() {
        QVERIFY2(succeeds("readelf --dynamic moved/bin/*"), qPrintable(said_));
        const QString licences = folder_.read("moved/share/doc/navkiln/copyright");
        // Some builds of Qt leave it to the program to link their OpenGL.
        const QMap<QString, QString> projects{{"z", "zlib"},       {"c", "glibc"}, {"m", "glibc"},
                                              {"gcc_s", "libgcc"}, {"GLX", "Qt"},  {"OpenGL", "Qt"}};
        int count = 0;
        for (const auto& match : QRegularExpression(R"(Shared library: .lib(Qt|[^.]+))").globalMatch(said_)) {
            const QString library = projects.value(match.captured(1), match.captured(1));
            QVERIFY2(licences.contains(library, Qt::CaseInsensitive), qPrintable(library));
            ++count;
        }
        QVERIFY(count >= 8);
    }

    void theDesktopEntryNamesTypesThatTheEditorOpens() {
        const QString entry = folder_.read("moved/share/applications/navkiln.desktop");
        const QStringList named = entry.section("MimeType=", 1).section('\n', 0, 0).split(';');
        QVERIFY(named.contains("application/x-yaml"));
        const QRegularExpression definition("(?s)<mime-type type=.([-/\\w]+).*?pattern=.([*.\\w]+)");
        int count = 0;
        for (const auto& match : definition.globalMatch(folder_.read("moved/share/mime/packages/navkiln.xml"))) {
            QVERIFY2(named.contains(match.captured(1)), qPrintable(match.captured(1)));
            QVERIFY2(importerFor(match.captured(2)) != nullptr, qPrintable(match.captured(2)));
            ++count;
        }
        QCOMPARE(count, 3);
    }

    void theCExampleBuildsAndBakesItsLevelOnlyWhenThatChanges() {
        QVERIFY2(succeeds("cmake -S game -B out -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/moved\" -DCMAKE_C_FLAGS='-std=c99 "
                          "-Wall -Wextra -Wpedantic -Werror';"
                          "cmake --build out; out/towers out/ford.nav"),
                 qPrintable(said_));
        QVERIFY(said_.contains("Checking and baking ford") && said_.contains("A tower at 6, 5 would seal the way") &&
                said_.contains("Of 12 raiders"));
        QVERIFY(succeeds("cmake --build out") && !said_.contains("baking"));
        folder_.write("game/ford.yaml", folder_.read("game/ford.yaml").replace("[14, 1]", "[7, 0]"));
        QVERIFY(!succeeds("cmake --build out") && said_.contains("goal-unreachable"));
    }

    void pkgConfigAndPythonFindTheSharedLibrary() {
        QVERIFY2(succeeds("export PKG_CONFIG_PATH=$(dirname \"$(find \"$PWD/moved\" -name '*.pc')\"); lib=$(pkg-config "
                          "--variable=libdir navkiln-runtime);"
                          "moved/bin/navkiln export moved/share/doc/navkiln/examples/ford.yaml -o ford.nav;"
                          "cc game/towers.c $(pkg-config --cflags --libs navkiln-runtime) -lm -o shared; "
                          "LD_LIBRARY_PATH=$lib ./shared;"
                          "python3 game/route.py \"$lib/libnavkiln-runtime.so\" ford.nav camp village"),
                 qPrintable(said_));
        QVERIFY2(said_.contains("Of 12 raiders") && said_.contains("cost 6.5: 1,1 2,1 3,1"), qPrintable(said_));
    }

    void theRuntimeBuildsAloneInsideAGameWithoutExceptionsAndGivesTheSameResults() {
        const QString fetch = blocksOf(NAVKILN_SOURCE_DIR "/docs/installing.md", "cmake").front();
        folder_.write("alone/CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\nset(CMAKE_CXX_STANDARD 11)\n"
                      "add_executable(game $ENV{SOURCE}/tests/runtime/golden.cpp)\n" +
                          fetch);
        QVERIFY2(succeeds("cmake -S alone -B alone/out -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON "
                          "-DFETCHCONTENT_SOURCE_DIR_NAVKILN=\"$SOURCE\" "
                          "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti';"
                          // With no build type it is optimised. With one that has no flags it builds far sooner.
                          "grep -q -- -O2 alone/out/build.ninja; cmake alone/out -DCMAKE_BUILD_TYPE=None;"
                          "cmake --build alone/out --target game; alone/out/game "
                          "\"$SOURCE/tests/fixtures/format-1-prepared.nav\""),
                 qPrintable(said_));
        QVERIFY2(succeeds("test -z \"$(find alone/out -name '*.[gp]ch')\""), qPrintable(said_));
    }
};

NAVKILN_TEST_SUITE(PackageTest)

} // namespace navkiln::test

#include "package_test.moc"
