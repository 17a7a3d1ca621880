#pragma once

#include <QDir>
#include <QStandardPaths>

namespace navkiln {

/// Where the editor keeps files of its own: in NAVKILN_HOME if that is set, or else where the system keeps that kind.
inline QDir homeFolder(QStandardPaths::StandardLocation kind) {
    const QString home = qEnvironmentVariable("NAVKILN_HOME");
    return QDir(home.isEmpty() ? QStandardPaths::writableLocation(kind) : home).absolutePath();
}

} // namespace navkiln
