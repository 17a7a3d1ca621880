#include "core/formats/file_set.h"

#include "core/formats/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace navkiln {

QString journalOf(const QString& path) {
    return path + ".unfinished";
}

void changeTogether(const QString& journal, const FileChanges& changes) {
    const QDir folder = QFileInfo(journal).absoluteDir();
    QJsonObject files;
    for (const auto& [path, text] : changes.texts) {
        // As base64, since JSON's text would drop a byte order mark.
        files[folder.relativeFilePath(path)] = QString(QByteArray::fromStdString(text).toBase64());
    }
    for (const QString& path : changes.removed) {
        files[folder.relativeFilePath(path)] = QJsonValue::Null;
    }
    writeFile(journal, QJsonDocument(files).toJson().toStdString());
    finishChanges(journal);
}

bool finishChanges(const QString& journal) {
    if (!QFileInfo::exists(journal)) {
        return false;
    }
    const QDir folder = QFileInfo(journal).absoluteDir();
    const QJsonObject files = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(journal))).object();
    if (files.isEmpty()) {
        throw FileError(journal, 0,
                        "this record of an unfinished change is damaged; check the files beside it, and delete it");
    }
    QStringList removed;
    for (const QString& name : files.keys()) {
        if (files[name].isNull()) {
            removed << folder.filePath(name);
        } else {
            writeFile(folder.filePath(name), QByteArray::fromBase64(files[name].toString().toLatin1()).toStdString());
        }
    }
    for (const QString& path : removed << journal) {
        if (QFile file(path); file.exists() && !file.remove()) {
            throw FileError(path, 0, "it cannot be removed: " + file.errorString().toStdString());
        }
    }
    return true;
}

} // namespace navkiln
