#include "core/level/versions/cell_layers.h"

#include "core/level/edits/edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/text/wording.h"

namespace navkiln {
namespace {

constexpr unsigned tilesetShift = 24;

/// The index of each name among the known ones, which gain those that are new.
std::vector<int> learnNames(std::vector<std::string>& known, const std::vector<std::string>& names) {
    std::vector<int> indices = indicesIn(known, names);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (indices[index] < 0) {
            indices[index] = static_cast<int>(known.size());
            known.push_back(names[index]);
        }
    }
    return indices;
}

template <typename T, typename Encode>
CellCodes::Reader readerOf(const SharedGrid<T>& grid, const Encode& encode) {
    return [&grid, encode, row = std::vector<T>()](Cell start, std::span<CellCode> codes) mutable {
        row.resize(codes.size());
        grid.read(start, row);
        std::ranges::transform(row, codes.begin(), std::cref(encode));
    };
}

template <typename T, typename Decode>
CellCodes::Writer writerOf(SharedGrid<T>& grid, const Decode& decode) {
    return [&grid, decode, row = std::vector<T>()](Cell start, std::span<const CellCode> codes) mutable {
        row.resize(codes.size());
        for (int x = 0; x < std::ssize(codes); ++x) {
            row[x] = decode(codes[x], start + Cell{x, 0});
        }
        grid.write(start, row);
    };
}

[[noreturn]] void refuseRemoved(Cell cell, const char* has, const std::string& name) {
    throw EditRefused(cellText(cell) + has + inQuotes(name) + ", which one side removed");
}

} // namespace

std::string CellLayer::phrase() const {
    return kind == Kind::Tiles    ? " of tile layer " + inQuotes(name)
           : kind == Kind::Ground ? " of the ground under tiles"
                                  : "";
}

std::vector<CellLayer> cellLayers(const Level& level) {
    std::vector<CellLayer> layers{{CellLayer::Kind::Terrain}, {CellLayer::Kind::Fences}, {CellLayer::Kind::Ground}};
    for (const TileLayer& layer : level.tileLayers) {
        layers.push_back({CellLayer::Kind::Tiles, layer.name});
    }
    return layers;
}

std::vector<CellLayer> sharedLayers(const Level& first, const Level& second) {
    std::vector<CellLayer> layers = cellLayers(first);
    const std::vector<CellLayer> others = cellLayers(second);
    std::erase_if(layers, [&](const CellLayer& layer) { return std::ranges::count(others, layer) == 0; });
    return layers;
}

CellCodes::Reader CellCodes::reader(const Level& level, const CellLayer& layer) {
    if (layer.kind == CellLayer::Kind::Terrain) {
        return readerOf(level.cells, [codes = learnNames(terrains_, entryNames(level, Section::Terrains))](
                                         std::uint8_t terrain) { return static_cast<CellCode>(codes[terrain]); });
    }
    if (layer.kind == CellLayer::Kind::Fences && !level.fences.empty()) {
        return readerOf(level.fences.sides(), [](std::uint16_t sides) { return static_cast<CellCode>(sides); });
    }
    if (layer.kind == CellLayer::Kind::Ground && !level.ground.empty()) {
        return [&level, known = learnNames(terrains_, entryNames(level, Section::Terrains))](
                   Cell cell, std::span<CellCode> codes) {
            for (CellCode& code : codes) {
                const auto terrain = level.ground.at(cell);
                code = terrain ? known[*terrain] + 1 : 0;
                ++cell.x;
            }
        };
    }
    const TileLayer* found = layer.kind == CellLayer::Kind::Tiles ? findNamed(level.tileLayers, layer.name) : nullptr;
    if (found == nullptr) {
        return [](Cell, std::span<CellCode> codes) { std::ranges::fill(codes, 0); };
    }
    return readerOf(found->tiles, [codes = learnNames(tilesets_, entryNames(level, Section::Tilesets))](Tile tile) {
        return tile.empty() ? 0
                            : (static_cast<CellCode>(codes[tile.tileset()]) << tilesetShift) +
                                  Tile(0, tile.index(), tile.flips()).bits();
    });
}

CellCodes::Writer CellCodes::writer(Level& level, const CellLayer& layer) const {
    const auto terrainOf = [this, indices = indicesIn(entryNames(level, Section::Terrains), terrains_)](CellCode code,
                                                                                                        Cell cell) {
        if (indices[code] < 0) {
            refuseRemoved(cell, " has terrain ", terrains_[code]);
        }
        return static_cast<std::uint8_t>(indices[code]);
    };
    if (layer.kind == CellLayer::Kind::Terrain) {
        return writerOf(level.cells, terrainOf);
    }
    if (layer.kind == CellLayer::Kind::Ground) {
        return [&level, terrainOf](Cell cell, std::span<const CellCode> codes) {
            for (const CellCode code : codes) {
                level.ground.set(level.grid.bounds(), cell,
                                 code == 0 ? std::nullopt : std::optional(terrainOf(code - 1, cell)));
                ++cell.x;
            }
        };
    }
    const std::vector<int> indices = indicesIn(entryNames(level, Section::Tilesets), tilesets_);
    return writerOf(findNamed(level.tileLayers, layer.name)->tiles, [this, indices](CellCode code, Cell cell) {
        if (code == 0) {
            return Tile();
        }
        const CellCode tileset = (code >> tilesetShift) - 1;
        if (indices[tileset] < 0) {
            refuseRemoved(cell, " has a tile of ", tilesets_[tileset]);
        }
        return Tile(indices[tileset], static_cast<int>(code & maxTileIndex), code >> 20U & 15U);
    });
}

CellRect overlapOf(CellRect before, CellRect after, Cell shift) {
    const CellRect overlap = after.intersected(
        {before.left + shift.x, before.top + shift.y, before.right + shift.x, before.bottom + shift.y});
    return overlap.empty() ? CellRect() : overlap;
}

CellSet changedCells(const Level& before, const Level& after, const CellLayer& layer, Cell shift) {
    if (layer.kind == CellLayer::Kind::Ground && before.ground.empty() && after.ground.empty()) {
        return {};
    }
    CellCodes codes;
    const CellCodes::Reader readOld = codes.reader(before, layer);
    const CellCodes::Reader readNew = codes.reader(after, layer);
    const CellRect overlap = overlapOf(before.grid.bounds(), after.grid.bounds(), shift);
    std::vector<CellCode> was(overlap.width());
    std::vector<CellCode> is(overlap.width());
    RunBuilder changed;
    for (int y = overlap.top; y < overlap.bottom; ++y) {
        readOld(Cell{overlap.left, y} - shift, was);
        readNew({overlap.left, y}, is);
        for (int x = 0; x < overlap.width(); ++x) {
            if (was[x] != is[x]) {
                changed.add({overlap.left + x, y});
            }
        }
    }
    return CellSet(std::move(changed.runs));
}

std::vector<Fence> changedFences(const Level& before, const Level& after, Cell shift) {
    Level old{.grid = after.grid, .fences = before.fences};
    refitFences(old, before.grid, shift);
    const CellRect area = old.fences.difference(after.fences);
    std::vector<Fence> changed;
    after.fences.forEach(after.grid, area, [&](const Fence& fence) {
        if (old.fences.at(fence.cell, fence.side) != fence.bar) {
            changed.push_back(fence);
        }
    });
    old.fences.forEach(after.grid, area, [&](const Fence& fence) {
        if (after.fences.at(fence.cell, fence.side) == Bar::Nothing) {
            changed.push_back({fence.cell, fence.side, Bar::Nothing});
        }
    });
    return changed;
}

} // namespace navkiln
