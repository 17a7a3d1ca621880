#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace navkiln::test {

struct Outcome {
    int status = -1; ///< -1 after a crash.
    QString out;
    QString errors;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the real `navkiln` in a folder of its own, with no display.
class Shell {
public:
    Shell();

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

    QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, const QString& text) const;
    QString read(const QString& name) const;

    /// Words are split at spaces, except within double quotes.
    void start(QProcess& process, const QString& line) const;
    Outcome run(const QString& line) const;

private:
    QTemporaryDir folder_;
};

/// A 6 × 3 level. From "start" to "exit" costs 3.5, by the road and through the door "gate".
QString villageText();

} // namespace navkiln::test
