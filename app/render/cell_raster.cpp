#include "app/render/cell_raster.h"

#include "core/parallel/parallel.h"

#include <QPainter>

#include <climits>
#include <cmath>
#include <numeric>

namespace navkiln {
namespace {

/// Below this many pixels a cell, a hexagon's slanted sides do not show.
constexpr double smallestHexagon = 3;

int floorToInt(double value) {
    return static_cast<int>(std::floor(value));
}

/// The colours of chosen columns of a cell row. It keeps an odd and an even row, as a line of pixels may cross both.
class RowCache {
public:
    RowCache(const GridShape& grid, const RowColors& colors, QRgb outside, std::vector<int> columns)
        : height_(grid.height), colors_(colors), outside_(outside), columns_(std::move(columns)),
          first_(std::ranges::lower_bound(columns_, 0) - columns_.begin()),
          count_(std::ranges::lower_bound(columns_, grid.width) - columns_.begin() - first_) {
        rows_.fill({INT_MIN, std::vector<QRgb>(columns_.size(), outside)});
    }

    const QRgb* row(int y) {
        auto& [held, colors] = rows_[y & 1];
        if (held != y && count_ > 0) {
            held = y;
            if (y >= 0 && y < height_) {
                colors_(y, std::span(columns_).subspan(first_, count_), colors.data() + first_);
            } else {
                std::ranges::fill(colors, outside_);
            }
        }
        return colors.data();
    }

private:
    int height_;
    const RowColors& colors_;
    QRgb outside_;
    std::vector<int> columns_;
    std::ptrdiff_t first_;
    std::ptrdiff_t count_;
    std::array<std::pair<int, std::vector<QRgb>>, 2> rows_;
};

/// Calls `put(y, pixels)` for each line, treating cells as rectangles in straight rows and columns.
template <typename Put>
void scanRectangles(QRect area, const Viewport& view, const GridShape& grid, const RowColors& colors, QRgb outside,
                    Put put) {
    const double pitchX = isFlatTop(grid.topology) ? hexPitch : 1;
    const double pitchY = isHex(grid.topology) && !isFlatTop(grid.topology) ? hexPitch : 1;
    std::vector<int> columns;
    std::vector<int> columnOfPixel(area.width());
    for (int x = 0; x < area.width(); ++x) {
        const int column = floorToInt(view.toPlane({area.left() + x + 0.5, 0}).x / pitchX);
        if (columns.empty() || columns.back() != column) {
            columns.push_back(column);
        }
        columnOfPixel[x] = static_cast<int>(columns.size()) - 1;
    }
    const bool cellEachPixel = columns.size() == columnOfPixel.size();
    RowCache cache(grid, colors, outside, std::move(columns));
    std::vector<QRgb> line(area.width());
    int lineRow = INT_MIN;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const int row = floorToInt(view.toPlane({0, y + 0.5}).y / pitchY);
        const QRgb* cells = cache.row(row);
        if (!cellEachPixel && row != lineRow) {
            std::ranges::transform(columnOfPixel, line.begin(), [cells](int column) { return cells[column]; });
            lineRow = row;
        }
        put(y, cellEachPixel ? cells : line.data());
    }
}

/// A line of pixels across hexagons passes through cells of two series in turn: two rows when they are pointy, and the
/// even and odd columns when they are flat.
struct HexLine {
    std::array<Cell, 2> first; ///< A cell of the first series, and the cell of the second that follows it.
    int stride = 1;            ///< Columns from one cell of a series to the next.
    double period = 1;
    double halfWidth = 0; ///< Of the first series' cells, on this line.
};

HexLine hexLineAt(Topology topology, double y) {
    constexpr double tip = 0.5 / hexPitch;
    if (isFlatTop(topology)) {
        const Cell even{0, floorToInt(y)};
        const Cell odd{1, floorToInt(y - centreOf(topology, {1, 0}).y + 0.5)};
        return {{even, odd}, 2, 2 * hexPitch, tip * (1 - std::abs(y - centreOf(topology, even).y))};
    }
    const Cell upper{0, floorToInt((y - 0.5) / hexPitch)};
    const double halfWidth = std::clamp(1 - (y - centreOf(topology, upper).y) / tip, 0.0, 0.5);
    return {{upper, neighbour(topology, upper, 1)}, 1, 1, halfWidth};
}

/// Spreads pairs of colours along a line. `position` counts pairs in 32.32 fixed point, `step` is a pixel, and the
/// first of a pair has the fraction `share`.
void spreadSeries(std::span<const QRgb> series, std::uint64_t position, std::uint64_t step, std::uint64_t share,
                  std::span<QRgb> line) {
    constexpr std::uint64_t whole = 1ULL << 32U;
    constexpr std::uint64_t narrowestFilled = 24;
    if (step > whole / narrowestFilled) {
        for (QRgb& pixel : line) {
            pixel = series[position / whole * 2 + (position % whole >= share ? 1 : 0)];
            position += step;
        }
        return;
    }
    while (!line.empty()) {
        const bool isSecond = position % whole >= share;
        const std::size_t count =
            std::min<std::size_t>(line.size(), ((isSecond ? whole : share) - position % whole + step - 1) / step);
        std::fill_n(line.begin(), count, series[position / whole * 2 + (isSecond ? 1 : 0)]);
        line = line.subspan(count);
        position += count * step;
    }
}

template <typename Put>
void scanHexagons(QRect area, const Viewport& view, const GridShape& grid, const RowColors& colors, QRgb outside,
                  Put put) {
    const CellRect cells = view.cellsIn(area).grown(2);
    std::vector<int> columns(cells.width());
    std::iota(columns.begin(), columns.end(), cells.left);
    RowCache cache(grid, colors, outside, std::move(columns));
    std::vector<QRgb> line(area.width());
    std::vector<QRgb> series;
    std::array<Cell, 2> seriesOf{Cell{INT_MIN, 0}};
    double halfWidth = 0;
    constexpr double one = 1ULL << 32U;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Point start = view.toPlane({area.left() + 0.5, y + 0.5});
        const HexLine hexes = hexLineAt(grid.topology, start.y);
        // Periods are counted from a cell just inside the cached columns, so that they are never negative.
        const int skipped = (cells.left + 2) / hexes.stride - (hexes.stride - 1);
        if (std::exchange(halfWidth, hexes.halfWidth) == hexes.halfWidth && seriesOf == hexes.first) {
            put(y, line.data());
            continue;
        }
        if (seriesOf != hexes.first) {
            seriesOf = hexes.first;
            series.clear();
            const std::array rows{cache.row(hexes.first[0].y), cache.row(hexes.first[1].y)};
            for (int x = skipped * hexes.stride - cells.left; x + 1 < cells.width(); x += hexes.stride) {
                for (const int which : {0, 1}) {
                    series.push_back(rows[which][std::max(0, x + hexes.first[which].x)]);
                }
            }
        }
        const double edge = centreOf(grid.topology, hexes.first[0]).x - hexes.halfWidth + skipped * hexes.period;
        const auto position = static_cast<std::uint64_t>((start.x - edge) / hexes.period * one);
        const auto step = static_cast<std::uint64_t>(one / (view.zoom * hexes.period));
        const auto share = static_cast<std::uint64_t>(2 * hexes.halfWidth / hexes.period * one);
        spreadSeries(series, position, step, share, line);
        put(y, line.data());
    }
}

/// A line of pixels runs slantwise through the rows, so the cells in view are first laid out upright, at most one for
/// each pixel.
template <typename Put>
void scanDiamonds(QRect area, const Viewport& view, const GridShape& grid, const RowColors& colors, QRgb outside,
                  Put put) {
    const int stride = std::max(1, static_cast<int>(0.75 / view.zoom));
    CellRect cells = view.cellsIn(area).intersected(grid.bounds());
    cells.left -= cells.left % stride;
    cells.top -= cells.top % stride;
    std::vector<int> columns;
    for (int x = cells.left; x < cells.right; x += stride) {
        columns.push_back(x);
    }
    std::vector<QRgb> upright;
    for (int y = cells.top; y < cells.bottom && !columns.empty(); y += stride) {
        upright.resize(upright.size() + columns.size());
        colors(y, columns, &upright[upright.size() - columns.size()]);
    }
    std::vector<QRgb> line(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const Point point = view.toPlane({area.left() + x + 0.5, y + 0.5});
            const Cell cell{static_cast<int>(point.x), static_cast<int>(point.y)};
            line[x] = point.x >= 0 && point.y >= 0 && cells.contains(cell)
                          ? upright[(cell.y - cells.top) / stride * columns.size() + (cell.x - cells.left) / stride]
                          : outside;
        }
        put(y, line.data());
    }
}

template <typename Put>
void scanCells(QRect area, const Viewport& view, const GridShape& grid, const RowColors& colors, QRgb outside,
               Put put) {
    if (view.isDiamond) {
        scanDiamonds(area, view, grid, colors, outside, put);
    } else if (isHex(grid.topology) && view.zoom >= smallestHexagon) {
        scanHexagons(area, view, grid, colors, outside, put);
    } else {
        scanRectangles(area, view, grid, colors, outside, put);
    }
}

/// Calls `draw(band)` for strips of the area, on several threads when it shows enough cells to be worth starting them.
void forEachBand(QRect area, const Viewport& view, const std::function<void(QRect)>& draw) {
    constexpr double fewestCells = 100000;
    constexpr int bandHeight = 128;
    const double cells = static_cast<double>(area.width()) * area.height() / std::max(1.0, view.zoom * view.zoom);
    if (cells < fewestCells) {
        if (!area.isEmpty()) {
            draw(area);
        }
        return;
    }
    parallelFor((area.height() + bandHeight - 1) / bandHeight, coreCount(), [&](std::size_t band) {
        draw(area & QRect(area.left(), area.top() + static_cast<int>(band) * bandHeight, area.width(), bandHeight));
    });
}

} // namespace

void fillCells(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid, const RowColors& colors,
               QRgb outside) {
    forEachBand(surface.clip, view, [&](QRect band) {
        scanCells(band, view, grid, RowColors(colors), outside,
                  [&](int y, const QRgb* line) { std::copy_n(line, band.width(), surface.row(y) + band.left()); });
    });
}

void blendCells(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid, const RowColors& colors) {
    forEachBand(surface.clip, view, [&](QRect band) {
        // QPainter blends with the processor's widest vectors.
        QImage target(reinterpret_cast<uchar*>(surface.row(band.top()) + band.left()), band.width(), band.height(),
                      surface.stride * 4, QImage::Format_RGB32);
        QPainter painter(&target);
        scanCells(band, view, grid, RowColors(colors), 0, [&](int y, const QRgb* line) {
            painter.drawImage(
                0, y - band.top(),
                QImage(reinterpret_cast<const uchar*>(line), band.width(), 1, QImage::Format_ARGB32_Premultiplied));
        });
    });
}

} // namespace navkiln
