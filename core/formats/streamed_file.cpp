#include "core/formats/streamed_file.h"

#include "core/formats/files.h"

#include <QFileInfo>
#include <QSaveFile>

namespace navkiln {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw FileError(path, 0, "cannot be written: " + cause.toStdString());
}

void requireWritable(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        failToWrite(path, "this is a folder, not a file");
    }
    if (!info.dir().exists()) {
        failToWrite(path, "the folder " + QDir::toNativeSeparators(info.path()) + " does not exist");
    }
    // The system would let an administrator through, but version control locks a file by these bits.
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        failToWrite(path, "the file is read-only");
    }
    if (info.exists() && !info.isFile()) {
        failToWrite(path, "this is not an ordinary file");
    }
}

class SaveBuffer : public std::streambuf {
public:
    explicit SaveBuffer(QSaveFile& file) : file_(file) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        // Qt gives no cause for a write that stops short. The next one fails outright, with the system's.
        for (std::streamsize done = 0; done < count;) {
            const qint64 written = file_.write(bytes + done, count - done);
            if (written <= 0) {
                failToWrite(file_.fileName(), file_.errorString());
            }
            done += written;
        }
        return count;
    }

    int_type overflow(int_type character) override {
        const char byte = traits_type::to_char_type(character);
        xsputn(&byte, character == traits_type::eof() ? 0 : 1);
        return traits_type::not_eof(character);
    }

private:
    QSaveFile& file_;
};

} // namespace

void streamFile(const QString& path, const StreamWriter& write) {
    requireWritable(path);
    // With a buffer, commit() reports success on a full disk, and leaves an empty file.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        failToWrite(path, file.errorString());
    }
    SaveBuffer buffer(file);
    std::ostream out(&buffer);
    out.exceptions(std::ios::badbit);
    write(out);
    if (!file.commit()) {
        failToWrite(path, file.errorString());
    }
}

} // namespace navkiln
