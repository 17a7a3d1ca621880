#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

#include <map>

namespace navkiln::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    suites()[QFileInfo(sourceFile).baseName()] = std::move(make);
    return true;
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

} // namespace navkiln::test

/// Usage: PROGRAM [SUITE [Qt Test arguments]]. With no suite, all of them run.
int main(int argc, char** argv) {
    // Tests need no display, and must not touch the settings of whoever runs them.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM",
            qgetenv("NAVKILN_TEST_PLATFORM").isEmpty() ? "offscreen" : qgetenv("NAVKILN_TEST_PLATFORM"));
    qputenv("NAVKILN_HOME", home.path().toLocal8Bit());
    const TestApplication application(argc, argv);

    QStringList arguments = TestApplication::arguments();
    const QString chosen = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : navkiln::test::suites()) {
        if (chosen.isEmpty() || chosen == name) {
            failures += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0) {
        qWarning("There is no suite named %s", qPrintable(chosen));
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
