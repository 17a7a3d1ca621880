#include "core/formats/images/sheet_facts.h"

#include "core/formats/images/tile_sheet.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace navkiln {

SheetFacts sheetFacts(const Tileset& tileset) {
    QStringList key;
    const auto add = [&](const std::string& image) {
        const QFileInfo file(QString::fromStdString(image));
        key << file.filePath() << QString::number(file.isReadable() ? file.size() : -1)
            << QString::number(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0);
    };
    add(tileset.image);
    for (const auto& [index, image] : tileset.images) {
        add(image.file);
        key << QString::number(index);
    }
    for (const int pixels : {tileset.tileWidth, tileset.tileHeight, tileset.margin, tileset.spacing}) {
        key << QString::number(pixels);
    }
    static std::mutex mutex;
    static std::map<QStringList, SheetFacts> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(key)) {
        const TileSheet sheet(tileset);
        known[key] = {sheet.tileCount(), sheet.problem().toStdString(),
                      sheet.faultyImage().isEmpty() ? "an image" : sheet.faultyImage().toStdString()};
    }
    return known[key];
}

} // namespace navkiln
