#include "core/level/edits/resize.h"

#include "core/level/edits/fence_edits.h"
#include "core/level/edits/object_edits.h"
#include "core/level/edits/references.h"
#include "core/level/schema/walk.h"

#include <cmath>
#include <utility>

namespace navkiln {
namespace {

GridShape resizedGrid(const Level& level, const Resize& resize) {
    if (std::min(resize.width, resize.height) < 1 || std::max(resize.width, resize.height) > maxGridSide) {
        throw EditRefused("A map is 1 to " + std::to_string(maxGridSide) + " cells wide and high.");
    }
    GridShape grid = level.grid;
    grid.width = resize.width;
    grid.height = resize.height;
    if (std::ssize(level.tileLayers) > maxTileLayers(grid)) {
        throw EditRefused("A map of this size can have at most " + std::to_string(maxTileLayers(grid)) +
                          " tile layers, and this one has " + std::to_string(level.tileLayers.size()) + ".");
    }
    return grid;
}

template <typename T>
SharedGrid<T> shiftedGrid(const SharedGrid<T>& old, const GridShape& grid, Cell shift, T fill) {
    SharedGrid<T> values(grid.width, grid.height, fill);
    const CellRect kept =
        CellRect{shift.x, shift.y, shift.x + old.width(), shift.y + old.height()}.intersected(grid.bounds());
    std::vector<T> row(std::max(0, kept.width()));
    for (int y = kept.top; y < kept.bottom; ++y) {
        old.read(Cell{kept.left, y} - shift, row);
        values.write({kept.left, y}, row);
    }
    return values;
}

void shiftKeeping(Level& level, Cell shift, const std::function<bool(Cell)>& keeps) {
    const auto holdsCells = [](const schema::Key& key) { return key.type == schema::Type::Cell; };
    schema::editValues(level, holdsCells, [&](const schema::Key& key, schema::KeyValue& value) {
        return keepItems(key, value, [&](schema::KeyValue& item) {
            item.single = item.as<Cell>() + shift;
            return keeps(item.as<Cell>());
        });
    });
    for (Marker& marker : level.markers) {
        moveFieldCells(level, marker,
                       [&](Cell cell) { return keeps(cell + shift) ? std::optional(cell + shift) : std::nullopt; });
    }
    const Topology topology = level.grid.topology;
    const Point vector = centreOf(topology, shift) - centreOf(topology, {});
    const Point pixels = level.view.hasTileSize()
                             ? pixelsOf(topology, level.view, vector)
                             : vector * (level.tilesets.empty() ? usualTilePixels : level.tilesets.front().tileWidth);
    for (Picture& picture : level.pictures) {
        const auto moved = [](int from, double by) {
            return static_cast<int>(std::clamp<double>(std::round(from + by), -farthestPixel, farthestPixel));
        };
        picture.corner = {moved(picture.corner.x, pixels.x), moved(picture.corner.y, pixels.y)};
    }
}

/// Cuts each area down to the part of it that stays on the map.
void trimAreas(Level& level, const GridShape& grid, Cell shift) {
    const CellRect staying{-shift.x, -shift.y, grid.width - shift.x, grid.height - shift.y};
    for (Marker& marker : level.markers) {
        const CellRect onMap = marker.box().intersected(level.grid.bounds());
        if (const CellRect kept = onMap.intersected(staying); !kept.empty() && kept != onMap) {
            marker.cover(kept);
        }
    }
}

void shiftEntries(Level& level, const GridShape& grid, Cell shift) {
    const Level before = level;
    trimAreas(level, grid, shift);
    shiftKeeping(level, shift, [&](Cell cell) { return grid.contains(cell); });
    std::map<Section, std::map<std::string, std::string>> dropped;
    for (const EntryRef& entry : entriesGone(before, level)) {
        dropped[entry.section][entry.name] = "";
    }
    for (const auto& [section, names] : dropped) {
        redirectReferences(level, section, names);
    }
}

} // namespace

Cell resizeShift(const GridShape& grid, const Resize& resize) {
    if (resize.shift) {
        return *resize.shift;
    }
    Cell shift{(resize.width - grid.width) * static_cast<int>(resize.across) / 2,
               (resize.height - grid.height) * static_cast<int>(resize.down) / 2};
    if (isHex(grid.topology)) {
        int& lines = isFlatTop(grid.topology) ? shift.x : shift.y;
        lines -= lines % 2;
    }
    return shift;
}

ResizeLosses resizeLosses(const Level& level, const Resize& resize) {
    Level after = level;
    shiftEntries(after, resizedGrid(level, resize), resizeShift(level.grid, resize));
    ResizeLosses losses{.removed = entriesGone(level, after)};
    const auto isMainList = [](const schema::Key& key) { return key.isList && key.has(schema::Required); };
    for (const Section section : allSections) {
        const std::vector<int> oldIndices = indicesIn(entryNames(level, section), entryNames(after, section));
        for (const schema::Key* key : schema::keysWhere(section, isMainList)) {
            for (int index = 0; index < std::ssize(oldIndices); ++index) {
                if (entryValue(after, section, index, *key).items.size() <
                    entryValue(level, section, oldIndices[index], *key).items.size()) {
                    losses.trimmed.push_back({section, entryName(after, section, index)});
                }
            }
        }
    }
    const std::vector<int> oldMarkers =
        indicesIn(entryNames(level, Section::Markers), entryNames(after, Section::Markers));
    for (std::size_t index = 0; index < oldMarkers.size(); ++index) {
        if (after.markers[index].size != level.markers[oldMarkers[index]].size) {
            losses.trimmed.push_back({Section::Markers, after.markers[index].name});
        }
    }
    return losses;
}

void resizeLevel(Level& level, const Resize& resize) {
    const GridShape grid = resizedGrid(level, resize);
    const Cell shift = resizeShift(level.grid, resize);
    shiftEntries(level, grid, shift);
    level.cells = shiftedGrid(level.cells, grid, shift, static_cast<std::uint8_t>(resize.fill));
    for (TileLayer& layer : level.tileLayers) {
        layer.tiles = shiftedGrid(layer.tiles, grid, shift, Tile());
    }
    level.ground = level.ground.shifted(grid.bounds(), shift);
    refitFences(level, std::exchange(level.grid, grid), shift);
}

void shiftPositions(Level& level, Cell shift) {
    shiftKeeping(level, shift, [](Cell) { return true; });
}

} // namespace navkiln
