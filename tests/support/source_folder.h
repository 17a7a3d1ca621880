#pragma once

#include "core/formats/files.h"
#include "core/formats/images/png.h"
#include "core/formats/import/import.h"
#include "core/text/numbers.h"

#include <QImage>
#include <QTemporaryDir>

namespace navkiln::test {

/// A folder of another tool's files.
class SourceFolder {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// An apostrophe stands for a double quote.
    QString write(const QString& name, QString text) const {
        return writeBytes(name, text.replace('\'', '"').toStdString());
    }

    QString writeBytes(const QString& name, const std::string& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), bytes);
        return path(name);
    }

    void writeImage(const QString& name, QSize size, QRgb color) const {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(color);
        writeBytes(name, encodePng(image));
    }

    Imported imported(const QString& name, const QString& text, const ImportOptions& options = {}) const {
        return importLevel(write(name, text), options);
    }

    /// Empty when the import succeeds.
    QString refusal(const QString& name, const QString& text) const {
        try {
            imported(name, text);
            return {};
        } catch (const FileError& error) {
            return error.what();
        }
    }

private:
    QTemporaryDir folder_;
};

/// A map of 16-pixel tiles, by default 3 × 2.
inline QString tmx(const QString& body, const QString& attributes = "orientation='orthogonal' width='3' height='2'") {
    return "<?xml version='1.0'?>\n<map tilewidth='16' tileheight='16' " + attributes + ">\n" + body + "\n</map>\n";
}

inline QString tmxTileset(const QString& tiles = {}, int firstId = 1, const QString& name = "art") {
    return QString(
               "<tileset firstgid='%1' name='%2' tilewidth='16' tileheight='16'><image source='art.png'/>%3</tileset>")
        .arg(firstId)
        .arg(name, tiles);
}

inline QString tmxLayer(const QString& name, const QString& ids, const QString& attributes = {}) {
    return "<layer name='" + name + "' " + attributes + "><data encoding='csv'>" + ids + "</data></layer>";
}

using TmxProperties = std::vector<std::pair<QString, QString>>;

inline QString tmxProperties(const TmxProperties& properties) {
    QString text;
    for (const auto& [name, value] : properties) {
        text += "<property name='" + name + "' value='" + value + "'/>";
    }
    return text.isEmpty() ? text : "<properties>" + text + "</properties>";
}

/// A map of 3 × 2 cells with no tiles, whose object "door" at [2, 0] leads to the top left cell of another.
inline QString tmxWithWarp(const QString& to) {
    return tmx(
        "<objectgroup name='things'>\n<object id='1' name='door' class='warp' x='32' y='0' width='16' height='16'>" +
        tmxProperties({{"map", to}}) + "</object></objectgroup>");
}

inline constexpr auto warpMapping = "rules:\n  - {object: warp, portal: {level: $map, at: [0, 0]}}\n";

/// A level of one row of floor.
inline QString corridorText(const QString& more = {}) {
    return "navkiln: 1\ngrid: {topology: square4, width: 3, height: 1}\nterrains: {floor: {glyph: '.'}, wall: {glyph: "
           "'#', cost: blocked}}\n" +
           more + "cells: {0: '...'}\n";
}

/// Each crossing that a fence bars, as "0,0>1,0", row by row.
inline QString barredOf(const Level& level) {
    QStringList crossings;
    forEachCell(level.grid.bounds(), [&](Cell cell) {
        for (int side = 0; side < sideCount(level.grid.topology); ++side) {
            if (const Cell to = neighbour(level.grid.topology, cell, side);
                level.grid.contains(to) && bars(level.fences.at(cell, side), Bar::Leaving)) {
                crossings << QString("%1,%2>%3,%4").arg(cell.x).arg(cell.y).arg(to.x).arg(to.y);
            }
        }
    });
    return crossings.join(' ');
}

/// Each cell's cost, with # for a wall, and a bar between rows.
inline QString costsOf(const Level& level) {
    QString costs;
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        const double cost = level.terrainAt(cell).cost;
        costs += (offset == 0   ? ""
                  : cell.x == 0 ? "|"
                                : " ") +
                 QString::fromStdString(cost == blockedCost ? "#" : exactText(cost));
    });
    return costs;
}

inline bool hasNote(const Imported& imported, const QString& words) {
    return std::ranges::any_of(imported.notes,
                               [&](const std::string& note) { return QString::fromStdString(note).contains(words); });
}

} // namespace navkiln::test
