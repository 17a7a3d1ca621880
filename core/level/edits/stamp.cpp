#include "core/level/edits/stamp.h"

#include "core/grid/scatter.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/asset_remapper.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/object_edits.h"
#include "core/level/edits/resize.h"
#include "core/level/edits/tile_placing.h"
#include "core/level/schema/walk.h"

#include <utility>

namespace navkiln {
namespace {

template <typename T>
SharedGrid<T> croppedGrid(const SharedGrid<T>& grid, CellRect area) {
    SharedGrid<T> values(area.width(), area.height());
    std::vector<T> row(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        grid.read({area.left, y}, row);
        values.write({0, y - area.top}, row);
    }
    return values;
}

/// A level with another's terrains and tilesets, and nothing on it.
Level blankOf(const Level& level, int width, int height) {
    return {.grid = {level.grid.topology, width, height},
            .terrains = level.terrains,
            .tilesets = level.tilesets,
            .cells = {width, height}};
}

/// Between two of the stamp's cells its sides replace the level's. On its outline they are added to them.
void copyFences(Level& level, const Stamp& stamp, Cell from, const Motion& motion) {
    if (level.fences.empty() && stamp.source.fences.empty()) {
        return;
    }
    for (int side = 0; side < sideCount(motion.topology); ++side) {
        const Fence fence{from, side, stamp.source.fences.at(from, side)};
        if (stamp.shape.contains(fence.fromBeyond(motion.topology).cell)) {
            level.fences.set(level.grid, moved(fence, motion));
        } else {
            level.fences.add(level.grid, moved(fence, motion));
        }
    }
}

/// A marker goes along when all its corners do, and its layer lets it.
void moveWholeMarkers(Level& level, const std::vector<Marker>& before, const CellSet& cells, const Motion& motion) {
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Marker& old = before[index];
        const Cell far = old.size - Cell{1, 1};

        const std::array corners{old.at, old.at + Cell{far.x, 0}, old.at + Cell{0, far.y}, old.at + far};
        const bool goes = isMovable(level, old) && std::ranges::all_of(corners, [&](Cell corner) {
                              return cells.contains(corner) && level.grid.contains(motion(corner));
                          });

        level.markers[index].cover(goes ? movedBox(old, motion) : old.box());
    }
}

void copyCell(Level& level, AssetRemapper& remapper, const Stamp& stamp, Cell from, Cell to, Symmetry turn) {
    const Level& source = stamp.source;
    if (stamp.withTerrain) {
        level.cells.set(to, remapper.terrain(source.cells.at(from)));
        const auto ground = source.ground.at(from);
        level.ground.set(level.grid.bounds(), to, ground ? std::optional(remapper.terrain(*ground)) : std::nullopt);
        copyFences(level, stamp, from, Motion::taking(level.grid.topology, from, to, turn));
    }
    for (int index = 0; index < std::ssize(source.tileLayers); ++index) {
        const Tile tile = source.tileLayers[index].tiles.at(from);
        const int layer = remapper.layer(index, !tile.empty());
        if (layer < 0 || (tile.empty() && !stamp.withTerrain) || !isEditable(level.tileLayers[layer])) {
            continue;
        }
        const Tile borrowed = remapper.tile(tile);
        const Tile turned = turn.apply(level.grid.topology, borrowed);
        if (stamp.withTerrain) {
            level.tileLayers[layer].tiles.set(to, turned);
        } else {
            placeTile(level, layer, to, turned);
        }
    }
}

int wrapped(int value, int low, int length) {
    return low + ((value - low) % length + length) % length;
}

} // namespace

Cell Stamp::grip() const {
    const CellRect box = shape.bounds();
    return {box.left + (box.width() - 1) / 2, box.top + (box.height() - 1) / 2};
}

Stamp takeStamp(const Level& level, const CellSet& cells) {
    const CellSet onMap = cells.clipped(level.grid.bounds());
    CellRect area = onMap.bounds();
    // An even origin leaves each hex its neighbours.
    area.left -= area.left % 2;
    area.top -= area.top % 2;
    Stamp stamp{.source = blankOf(level, area.width(), area.height()),
                .shape = Motion::taking(level.grid.topology, area.topLeft(), {})(onMap),
                .origin = area.topLeft()};
    stamp.source.cells = croppedGrid(level.cells, area);
    forEachCell(level.ground.empty() ? CellRect() : area, [&](Cell cell) {
        stamp.source.ground.set(stamp.source.grid.bounds(), cell - area.topLeft(), level.ground.at(cell));
    });
    for (const Fence& fence : level.fences.list(level.grid, area.grown(1))) {
        stamp.source.fences.set(stamp.source.grid, {fence.cell - area.topLeft(), fence.side, fence.bar});
    }
    for (const TileLayer& layer : level.tileLayers) {
        if (isEditable(layer)) {
            stamp.source.tileLayers.push_back({.name = layer.name, .tiles = croppedGrid(layer.tiles, area)});
        }
    }
    return stamp;
}

Stamp tileStamp(const Level& level, const std::string& tileset, int columns, std::span<const int> indices,
                const std::string& layer) {
    const int rows = static_cast<int>(indices.size()) / columns;
    Stamp stamp{
        .source = blankOf(level, columns, rows), .shape = CellSet(CellRect{0, 0, columns, rows}), .withTerrain = false};
    SharedGrid<Tile> tiles(columns, rows);
    forEachCell(stamp.source.grid, [&](Cell cell, std::size_t offset) {
        tiles.set(cell, {indexOfNamed(level.tilesets, tileset), indices[offset]});
    });
    stamp.source.tileLayers = {{.name = layer, .tiles = tiles}};
    return stamp;
}

Stamp stampFor(Topology topology, Stamp stamp) {
    Level& source = stamp.source;
    const Topology old = source.grid.topology;
    if (isHex(old) && isHex(topology) && isFlatTop(old) == isFlatTop(topology) && old != topology) {
        // The other lines are the shifted ones, so everything moves on by one line.
        const Cell line = isFlatTop(old) ? Cell{1, 0} : Cell{0, 1};
        const std::vector<Fence> fences = std::exchange(source.fences, {}).list(source.grid);
        source.grid.topology = Topology::Square8;
        resizeLevel(source, {source.grid.width + line.x, source.grid.height + line.y, Anchor::End, Anchor::End});
        source.grid.topology = old;
        stamp.shape = Motion::taking(Topology::Square8, {}, line)(stamp.shape);
        stamp.origin = stamp.origin - line;
        changeTopology(source, topology);
        for (const Fence& fence : fences) {
            source.fences.set(source.grid, {fence.cell + line, fence.side, fence.bar});
        }
    }
    changeTopology(source, topology);
    return stamp;
}

void pressStamp(Level& level, const Stamp& stamp, const Motion& placement, const Stencil& stencil) {
    repeatStamp(level, stamp, placement, placement(stamp.shape), stencil);
}

void repeatStamp(Level& level, const Stamp& stamp, const Motion& placement, const CellSet& cells,
                 const Stencil& stencil) {
    if (stamp.isOnlyObjects) {
        return;
    }
    if (!stamp.withTerrain) {
        requireEditableLayer(level, stamp.source.tileLayers.front().name);
    }
    AssetRemapper remapper(level, stamp.source);
    const CellSet confined = stencil.confine(level.grid, cells);
    const CellRect box = stamp.shape.bounds();
    const Topology topology = level.grid.topology;
    for (const Motion& image : mirrorImages(level.grid, stencil.mirror)) {
        // Houses and trees are seen from the front, so a mirror must not stand them on their heads.
        const bool keepsUpright = !stamp.withTerrain && image.turn.turns != 0;
        const Motion laid =
            keepsUpright
                ? placement.then(turnInPlace(topology, placement(stamp.shape).bounds(), Symmetry::flipDown(topology)))
                : placement;
        const Motion back = laid.inverse();
        const Symmetry turn = laid.then(image).turn;
        confined.forEach([&](Cell cell) {
            const int pick = static_cast<int>(scatterOf(cell, stamp.scatter.value_or(0)));
            const Cell unwrapped = stamp.scatter ? Cell{pick, pick / box.width()} : back(cell);
            const Cell from{wrapped(unwrapped.x, box.left, box.width()), wrapped(unwrapped.y, box.top, box.height())};
            if (const Cell to = image(cell); level.grid.contains(to) && stamp.shape.contains(from)) {
                copyCell(level, remapper, stamp, from, to, turn);
            }
        });
    }
}

void moveTiles(Level& level, const CellSet& cells, const Motion& motion, const std::string& layer, int ground) {
    requireEditableLayer(level, layer);
    Stamp stamp = takeStamp(level, cells);
    std::erase_if(stamp.source.tileLayers, [&](const TileLayer& each) { return each.name != layer; });
    stamp.withTerrain = false;
    std::vector<Cell> taken;
    stamp.shape.forEach([&](Cell cell) {
        if (!stamp.source.tileLayers.front().tiles.at(cell).empty()) {
            taken.push_back(cell);
        }
    });
    if (taken.empty()) {
        return;
    }
    stamp.shape = CellSet(taken);
    const Motion placement = Motion::taking(level.grid.topology, {}, stamp.origin);
    // What the tiles will replace goes first, or the terrain that it carried would stay behind.
    eraseCells(level, cells.united(placement.then(motion)(stamp.shape)), Erasure::Tiles, layer, ground);
    pressStamp(level, stamp, placement.then(motion));
}

void moveCells(Level& level, const CellSet& cells, const Motion& motion, int ground) {
    const Stamp stamp = takeStamp(level, cells);
    eraseCells(level, cells, Erasure::Everything, {}, ground);
    pressStamp(level, stamp, Motion::taking(level.grid.topology, {}, stamp.origin).then(motion));

    const std::vector<Marker> markers = level.markers;
    const auto canGo = [&](const schema::KeyValue& item) {
        return cells.contains(item.as<Cell>()) && level.grid.contains(motion(item.as<Cell>()));
    };
    schema::editValues(level, schema::isPosition, [&](const schema::Key&, schema::KeyValue& value) {
        if (std::ranges::all_of(itemsOf(value), canGo)) {
            std::ranges::for_each(itemsOf(value),
                                  [&](schema::KeyValue& item) { item.single = motion(item.as<Cell>()); });
        }
        return true;
    });
    moveWholeMarkers(level, markers, cells, motion);
    for (Marker& marker : level.markers) {
        moveFieldCells(level, marker, [&](Cell cell) { return canGo({cell}) ? motion(cell) : cell; });
    }
}

} // namespace navkiln
