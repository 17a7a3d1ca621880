#include "core/level/edits/resize.h"

#include "core/level/edits/references.h"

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

void shiftEntries(Level& level, const GridShape& grid, Cell shift) {
    const auto isOff = [&](Cell cell) { return !grid.contains(cell); };
    for (Marker& marker : level.markers) {
        marker.at = marker.at + shift;
        if (isOff(marker.at)) {
            redirectReferences(level, {Section::Markers, marker.name}, {});
        }
    }
    std::erase_if(level.markers, [&](const Marker& marker) { return isOff(marker.at); });

    std::vector<Door> doors;
    for (Door& door : level.doors) {
        std::ranges::transform(door.cells, door.cells.begin(), [&](Cell cell) { return cell + shift; });
        if (std::erase_if(door.cells, isOff) > 0 && door.cells.empty()) {
            redirectReferences(level, {Section::Doors, door.name}, {});
        } else {
            doors.push_back(std::move(door));
        }
    }
    level.doors = std::move(doors);

    for (Link& link : level.links) {
        link.from = link.from + shift;
        link.to = link.to + shift;
    }
    std::erase_if(level.links, [&](const Link& link) { return isOff(link.from) || isOff(link.to); });

    for (Acceptance& acceptance : level.accepted) {
        acceptance.at = acceptance.at ? std::optional(*acceptance.at + shift) : std::nullopt;
    }
    std::erase_if(level.accepted, [&](const Acceptance& acceptance) { return acceptance.at && isOff(*acceptance.at); });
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
    const auto noteTrimmed = [&](Section section, auto entries, auto parts) {
        for (const auto& entry : after.*entries) {
            if ((entry.*parts).size() < (findNamed(level.*entries, entry.name)->*parts).size()) {
                losses.trimmed.push_back({section, entry.name});
            }
        }
    };
    noteTrimmed(Section::Doors, &Level::doors, &Door::cells);
    noteTrimmed(Section::Fields, &Level::fields, &Field::goals);
    noteTrimmed(Section::Routes, &Level::routes, &Route::via);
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
    level.grid = grid;
}

Resize likeliestResize(const Level& before, const Level& after) {
    Resize best{after.grid.width, after.grid.height};
    std::size_t mostAlike = 0;
    const int stride = 1 + std::max(before.grid.width, before.grid.height) / 512;
    for (int anchors = 0; anchors < 9 && before.grid.bounds() != after.grid.bounds(); ++anchors) {
        const Resize tried{best.width, best.height, static_cast<Anchor>(anchors % 3), static_cast<Anchor>(anchors / 3)};
        const Cell shift = resizeShift(before.grid, tried);
        std::size_t alike = 0;
        for (int y = 0; y < before.grid.height; y += stride) {
            for (int x = 0; x < before.grid.width; x += stride) {
                const Cell moved = Cell{x, y} + shift;
                alike +=
                    after.grid.contains(moved) && after.terrainAt(moved).name == before.terrainAt({x, y}).name ? 1 : 0;
            }
        }
        for (const Marker& marker : before.markers) {
            const Marker* moved = findNamed(after.markers, marker.name);
            alike += moved != nullptr && moved->at == marker.at + shift ? 1 : 0;
        }
        if (alike > mostAlike) {
            mostAlike = alike;
            best = tried;
        }
    }
    return best;
}

} // namespace navkiln
