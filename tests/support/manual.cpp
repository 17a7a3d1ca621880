#include "tests/support/manual.h"

#include "core/formats/files.h"

#include <QDir>
#include <QRegularExpression>

namespace navkiln::test {
namespace {

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        captures << match.captured(1);
    }
    return captures;
}

} // namespace

QStringList manualPages() {
    QStringList pages{NAVKILN_SOURCE_DIR "/README.md"};
    for (const QFileInfo& page : QDir(NAVKILN_SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
        pages << page.filePath();
    }
    return pages;
}

QStringList blocksOf(const QString& page, const QString& language) {
    return capturesIn(QString::fromStdString(readFile(page)), "(?s)```" + language + "\r?\n(.*?)```");
}

QStringList commandsOf(const QString& page) {
    return capturesIn((blocksOf(page, "sh") + blocksOf(page, "yml")).join('\n'),
                      R"((?m)(?:^|run: )navkiln ([^#>\r\n]*))");
}

} // namespace navkiln::test
