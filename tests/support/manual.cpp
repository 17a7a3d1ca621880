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

bool hasHeading(const QString& page, const QString& anchor) {
    const QString text = QString::fromStdString(readFile(page)).toLower();
    return QString(text).remove(QRegularExpression(R"([^\w\n #-])")).replace(' ', '-').contains("#-" + anchor + '\n');
}

} // namespace

QStringList pagesIn(const QString& folder) {
    QStringList pages;
    for (const QFileInfo& page : QDir(folder).entryInfoList({"*.md"})) {
        pages << page.filePath();
    }
    return pages;
}

QStringList manualPages() {
    return QStringList{NAVKILN_SOURCE_DIR "/README.md"} + pagesIn(NAVKILN_SOURCE_DIR "/docs");
}

QStringList brokenLinks(const QStringList& pages) {
    const QRegularExpression link(R"(\]\(([^)#:]*)#?([^):]*)\))");
    QStringList broken;
    for (const QString& page : pages) {
        for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromStdString(readFile(page)))) {
            const QString target =
                match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
            if (!QFileInfo::exists(target) || !(match.captured(2).isEmpty() || hasHeading(target, match.captured(2)))) {
                broken << page + match.captured();
            }
        }
    }
    return broken;
}

QStringList blocksOf(const QString& page, const QString& language) {
    return capturesIn(QString::fromStdString(readFile(page)), "(?s)```" + language + "\r?\n(.*?)```");
}

QStringList commandsOf(const QString& page) {
    return capturesIn((blocksOf(page, "sh") + blocksOf(page, "yml")).join('\n'),
                      R"((?m)(?:^|run: )navkiln ([^#>\r\n]*))");
}

} // namespace navkiln::test
