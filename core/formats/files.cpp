#include "core/formats/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace navkiln {

FileError::FileError(const QString& file, int at, const std::string& why)
    : Error(file.toStdString() + (at > 0 ? ":" + std::to_string(at) : "") + ": " + why), line(at), cause(why) {}

QString resolvedPath(const QDir& folder, QString written) {
    // Qt would take a leading colon for one of the program's own resources.
    written.prepend(written.startsWith(':') ? "./" : "");
    return QDir::cleanPath(folder.absoluteFilePath(written.replace('\\', '/')));
}

std::string readFile(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw FileError(path, 0, "this is a folder, not a file");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, 0,
                        info.exists() ? "cannot be read: " + file.errorString().toStdString() : "no such file");
    }
    const auto requireWithinLimit = [&](qint64 size) {
        if (size > maxFileBytes) {
            throw FileError(path, 0, "the file is larger than the limit of 512 MiB");
        }
    };
    requireWithinLimit(file.size());
    std::string bytes;
    bytes.reserve(file.size());
    // In pieces, because a pipe does not know its size.
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        requireWithinLimit(std::ssize(bytes) + piece.size());
        bytes.append(piece.constData(), piece.size());
    }
    if (file.error() != QFile::NoError) {
        throw FileError(path, 0, "cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

void writeFile(const QString& path, std::string_view bytes) {
    const auto failure = [&](const QString& cause) {
        return FileError(path, 0, "cannot be written: " + cause.toStdString());
    };
    const QFileInfo info(path);
    if (info.isDir()) {
        throw failure("this is a folder, not a file");
    }
    if (!info.dir().exists()) {
        throw failure("the folder " + QDir::toNativeSeparators(info.path()) + " does not exist");
    }
    // The system would let an administrator through, but version control locks a file by these bits.
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        throw failure("the file is read-only");
    }
    if (info.exists() && !info.isFile()) {
        throw failure("this is not an ordinary file");
    }
    // commit() alone reports success on a full disk, and leaves an empty file.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file.flush() ||
        !file.commit()) {
        throw failure(file.errorString());
    }
}

} // namespace navkiln
