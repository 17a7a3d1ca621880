#include "core/formats/files.h"
#include "core/formats/images/tile_sheet.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

#include <QBuffer>
#include <QColor>
#include <QImageReader>

namespace navkiln {
namespace {

Feature colorFeature(SourceMap& map, QRgb color) {
    const std::string name = color == 0 ? "transparent" : QColor(color).name().toStdString();
    Feature feature{{FeatureKind::Colors, name}, {usualTerrain("floor")}, color & 0xFFFFFFU};
    const auto [darkest, lightest] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    if (color != 0 && lightest < 64) {
        feature.reading.terrain = usualTerrain("wall");
    } else if (color != 0 && darkest < 224) {
        feature.reading.terrain = Terrain{.name = "color-" + name.substr(1), .color = feature.color};
        map.note("The colour " + name + " has no usual meaning; unless it is mapped, it is a terrain of cost 1.");
    }
    return feature;
}

} // namespace

SourceMap readImageMask(const QString& path, const SourceChoice& /*choice*/) {
    QByteArray bytes = QByteArray::fromStdString(readFile(path));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    SourceMap map;
    if (reader.size().isValid()) {
        map.level.grid = importedGrid(reader.size().width(), reader.size().height());
    }
    setUpImageReading();
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        throw TextError(0, "this is not a whole PNG image: " + reader.errorString().toStdString());
    }

    FeatureLayer& featureLayer = map.addFeatureLayer();
    std::map<QRgb, std::uint32_t> features;
    std::vector<std::uint32_t> row(image.width());
    for (int y = 0; y < image.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgb color = qAlpha(pixels[x]) < 128 ? 0 : pixels[x] | 0xFF000000U;
            FeatureId& known = features[color];
            if (known == 0 && features.size() > maxTerrains) {
                throw TextError(0, "by pixel " + cellText({x, y}) + " the image has more than " +
                                       std::to_string(maxTerrains) +
                                       " colours; a mask needs flat ones, with no smoothing");
            }
            if (known == 0) {
                known = map.add(colorFeature(map, color));
            }
            row[x] = known;
        }
        featureLayer.features.write({0, y}, row);
    }
    return map;
}

} // namespace navkiln
