#include "core/formats/streamed_file.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace navkiln::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesWhatCannotBeRead() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("étang.yaml");
        QCOMPARE(fileErrorOf([&] { readFile(path); }), path + ": no such file");
        QVERIFY(fileErrorOf([&] { readFile(folder.path()); }).contains("is a folder"));
        writeFile(path, "");
        QVERIFY(QFile::resize(path, maxFileBytes + 1));
        QVERIFY(fileErrorOf([&] { readFile(path); }).contains("512 MiB"));
    }

    void namesWhatCannotBeWritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        QVERIFY(fileErrorOf([&] { writeFile(folder.filePath("gone/a.yaml"), "new"); }).contains("does not exist"));
        writeFile(path, "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        QVERIFY(fileErrorOf([&] { writeFile(path, "new"); }).contains("read-only"));
        QCOMPARE(readFile(path), "old");
    }

    void fullDiskLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        writeFile(path, "old");
        // One that fits in the write buffer, and one that does not.
        for (const std::size_t size : {2000, 2'000'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1000, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = fileErrorOf([&] { writeFile(path, std::string(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            QCOMPARE(message, path + ": cannot be written: " + qt_error_string(EFBIG));
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.yaml"});
        }
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    void aStreamThatStopsLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        streamFile(path, [](std::ostream& out) { out << "old" << '\n'; });
        const auto stop = [](std::ostream& out) {
            out << "new";
            throw FileError("b", 0, "stopped");
        };
        QCOMPARE(fileErrorOf([&] { streamFile(path, stop); }), "b: stopped");
        QCOMPARE(readFile(path), "old\n");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
    }

    void aFileThatCannotBeReachedIsNotCalledMissing() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("loop.yaml");
        QVERIFY(QFile::link(path, path));
        QCOMPARE(fileErrorOf([&] { readFile(path); }), path + ": cannot be read: " + qt_error_string(ELOOP));
#else
        QSKIP("Needs symbolic links.");
#endif
    }

    void keepsPermissionsAndLinks() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString target = folder.filePath("a.yaml");
        const QString link = folder.filePath("link.yaml");
        writeFile(target, "old");
        QVERIFY(QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const auto permissions = QFile::permissions(target);
        QVERIFY(QFile::link(target, link));
        writeFile(link, "new");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(target), "new");
        QCOMPARE(QFile::permissions(target), permissions);
#else
        QSKIP("Needs symbolic links.");
#endif
    }
};

NAVKILN_TEST_SUITE(FilesTest)

} // namespace navkiln::test

#include "files_test.moc"
