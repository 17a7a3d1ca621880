#include "core/formats/sheet_facts.h"

#include "core/formats/tile_sheet.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>
#include <tuple>

namespace navkiln {

SheetFacts sheetFacts(const Tileset& tileset) {
    const QFileInfo file(QString::fromStdString(tileset.image));
    const std::tuple key(tileset.image, file.isReadable(), file.size(),
                         file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0, tileset.tileWidth,
                         tileset.tileHeight, tileset.margin, tileset.spacing);
    static std::mutex mutex;
    static std::map<std::remove_const_t<decltype(key)>, SheetFacts> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(key)) {
        const TileSheet sheet(tileset);
        known[key] = {sheet.tileCount(), sheet.problem().toStdString()};
    }
    return known[key];
}

} // namespace navkiln
