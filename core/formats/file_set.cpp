#include "core/formats/file_set.h"

#include "core/formats/files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace navkiln {
namespace {

QString hashOf(const std::string& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Empty when there is no such file.
QString hashOfFile(const QString& path) {
    return QFileInfo(path).isFile() ? hashOf(readFile(path)) : QString();
}

struct Step {
    QString path;
    std::optional<std::string> text; ///< None to remove the file.
};

/// Those that are still to be done. It refuses a journal that would destroy what was written after it.
std::vector<Step> stepsLeft(const QString& journal) {
    const auto refuse = [&](const std::string& cause) {
        throw FileError(journal, 0,
                        cause + "; check the files that this record of an unfinished change lists, and delete it");
    };
    const QJsonObject files = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(journal))).object();
    if (files.isEmpty()) {
        refuse("it is damaged");
    }
    std::vector<Step> steps;
    for (const QString& name : files.keys()) {
        const QJsonValue change = files[name];
        Step step{QFileInfo(journal).absoluteDir().filePath(name)};
        if (change["text"].isString()) {
            step.text = QByteArray::fromBase64(change["text"].toString().toLatin1()).toStdString();
        }
        if (const QString now = hashOfFile(step.path); now != (step.text ? hashOf(*step.text) : QString())) {
            if (change["was"] != now) {
                refuse(name.toStdString() + " has changed since");
            }
            // A journal can arrive with somebody's project, so the only new files that it may make are levels.
            if (now.isEmpty() && !name.endsWith(".yaml", Qt::CaseInsensitive) &&
                !name.endsWith(".yml", Qt::CaseInsensitive)) {
                refuse(name.toStdString() + " is not a level");
            }
            steps.push_back(std::move(step));
        }
    }
    std::ranges::stable_partition(steps, [](const Step& step) { return step.text.has_value(); });
    return steps;
}

} // namespace

QString journalOf(const QString& path) {
    return path + ".unfinished";
}

void changeTogether(const QString& journal, const FileChanges& changes) {
    QJsonObject files;
    const auto record = [&](const QString& path, const QJsonValue& text) {
        files[QFileInfo(journal).absoluteDir().relativeFilePath(path)] =
            QJsonObject{{"was", hashOfFile(path)}, {"text", text}};
    };
    for (const auto& [path, text] : changes.texts) {
        // As base64, since JSON's text would drop a byte order mark.
        record(path, QString(QByteArray::fromStdString(text).toBase64()));
    }
    for (const QString& path : changes.removed) {
        record(path, QJsonValue::Null);
    }
    writeFile(journal, QJsonDocument(files).toJson().toStdString());
    finishChanges(journal);
}

bool finishChanges(const QString& journal) {
    if (!QFileInfo::exists(journal)) {
        return false;
    }
    std::vector<Step> steps = stepsLeft(journal);
    steps.push_back({journal});
    for (const auto& [path, text] : steps) {
        if (text) {
            writeFile(path, *text);
        } else if (QFile file(path); !file.remove()) {
            throw FileError(path, 0, "it cannot be removed: " + file.errorString().toStdString());
        }
    }
    return true;
}

} // namespace navkiln
