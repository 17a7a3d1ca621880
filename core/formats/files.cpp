#include "core/formats/files.h"

#include "core/formats/streamed_file.h"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace navkiln {

FileError::FileError(const QString& path, int at, const std::string& why)
    : Error(path.toStdString() + (at > 0 ? ":" + std::to_string(at) : "") + ": " + why), file(path), line(at),
      cause(why) {}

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
        // Qt also takes a file for missing when its folder may not be entered.
        std::error_code ignored;
        const bool isMissing =
            std::filesystem::status(file.filesystemFileName(), ignored).type() == std::filesystem::file_type::not_found;
        throw FileError(path, 0, isMissing ? "no such file" : "cannot be read: " + file.errorString().toStdString());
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
    streamFile(path, [&](std::ostream& out) { out << bytes; });
}

} // namespace navkiln
