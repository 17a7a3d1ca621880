#include "core/formats/stamp_bytes.h"

#include "core/formats/level_file.h"

#include <QDataStream>
#include <QDir>

namespace navkiln {
namespace {

/// Images are named from here, so that they are found from any level.
QString clipboardPath() {
    return QDir::root().filePath("clipboard");
}

} // namespace

QByteArray stampBytes(const Stamp& stamp) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << QByteArray::fromStdString(selfContainedText(stamp.source, nullptr, clipboardPath())) << stamp.origin.x
        << stamp.origin.y << stamp.isOnlyObjects;
    for (const CellRun& run : stamp.shape.runs()) {
        out << run.y << run.left << run.right;
    }
    return bytes;
}

std::optional<Stamp> parseStamp(const QByteArray& bytes) {
    QDataStream in(bytes);
    QByteArray text;
    Stamp stamp;
    in >> text >> stamp.origin.x >> stamp.origin.y >> stamp.isOnlyObjects;
    std::vector<CellRun> runs;
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        CellRun& run = runs.emplace_back();
        in >> run.y >> run.left >> run.right;
    }
    try {
        stamp.source = parseSelfContained(text.toStdString(), clipboardPath()).level;
    } catch (const FileError&) {
        return std::nullopt;
    }
    stamp.shape = CellSet(std::move(runs)).clipped(stamp.source.grid.bounds());
    const bool isWhole = in.status() == QDataStream::Ok && !stamp.shape.empty() &&
                         CellRect{0, 0, maxGridSide, maxGridSide}.grown(1).contains(stamp.origin);
    return isWhole ? std::optional(stamp) : std::nullopt;
}

} // namespace navkiln
