#pragma once

#include "core/base/error.h"

#include <QDir>
#include <QString>

#include <string>
#include <string_view>

namespace navkiln {

/// A file could not be read, understood or written. what() is "FILE:LINE: cause", or "FILE: cause" with no line.
class FileError : public Error {
public:
    /// Lines count from 1; 0 means the file as a whole.
    FileError(const QString& path, int at, const std::string& why);

    QString file;
    int line;
    std::string cause;
};

/// The file that a path written in another file means, with either kind of slash.
QString resolvedPath(const QDir& folder, QString written);

constexpr qint64 maxFileBytes = qint64{512} << 20;

/// Throws FileError, at once for a file past the limit.
std::string readFile(const QString& path);

/// Replaces the file whole or leaves it as it was. Throws FileError.
void writeFile(const QString& path, std::string_view bytes);

} // namespace navkiln
