#include "app/cli/output/text_map.h"

#include "core/text/numbers.h"

#include <cmath>
#include <iostream>

namespace navkiln::cli {
namespace {

constexpr int mostMapColumns = 128;
constexpr int mostMapRows = 64;

/// Flat-top hexes take two lines a row, with the shifted columns on the second.
std::string mapLine(const Level& level, const std::function<std::string(Cell)>& mark, int y, bool secondLine) {
    const Topology topology = level.grid.topology;
    std::string line = !isFlatTop(topology) && isShiftedLine(topology, y) ? "  " : " ";
    for (int x = 0; x < level.grid.width; ++x) {
        if (isFlatTop(topology) && isShiftedLine(topology, x) != secondLine) {
            line += "  ";
            continue;
        }
        const std::string marked = mark({x, y});
        line += " " + (marked.empty() ? level.terrainAt({x, y}).glyph : marked);
    }
    return line.erase(line.find_last_not_of(' ') + 1);
}

void printTurns(Topology topology, std::span<const Cell> cells) {
    constexpr int turnsPerLine = 6;
    const auto stepTo = [&](std::size_t at) { return toAxial(topology, cells[at]) - toAxial(topology, cells[at - 1]); };
    std::cout << "\nIts ends and turns:";
    int shown = 0;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (at == 0 || at + 1 == cells.size() || stepTo(at) != stepTo(at + 1)) {
            std::cout << (shown++ % turnsPerLine == 0 ? "\n  " : " ") << cellText(cells[at]);
        }
    }
    std::cout << '\n';
}

} // namespace

bool printMap(const Level& level, const std::function<std::string(Cell)>& mark, const std::string& legend) {
    if (level.grid.width * 2 > mostMapColumns || level.grid.height > mostMapRows) {
        return false;
    }
    std::cout << '\n';
    for (int y = 0; y < level.grid.height; ++y) {
        std::cout << mapLine(level, mark, y, false) << '\n';
        if (isFlatTop(level.grid.topology)) {
            std::cout << mapLine(level, mark, y, true) << '\n';
        }
    }
    std::cout << (legend.empty() ? "" : "\n  " + legend + "\n");
    return true;
}

std::string arrowText(Topology topology, Cell from, Cell to) {
    constexpr std::array clockwise{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    for (int direction = 0; direction < directionCount(topology); ++direction) {
        if (neighbour(topology, from, direction) == to) {
            const Point step = centreOf(topology, to) - centreOf(topology, from);
            const long eighths = std::lround(std::atan2(step.y, step.x) * 4 / std::numbers::pi);
            return clockwise[(eighths + 8) % 8];
        }
    }
    return "»";
}

void printWalk(const Level& level, std::span<const Cell> cells) {
    std::map<Cell, std::string> marks;
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
        marks[cells[at]] = arrowText(level.grid.topology, cells[at], cells[at + 1]);
    }
    marks[cells.back()] = "◎";
    marks[cells.front()] = "●";
    if (!printMap(level, [&](Cell cell) { return marks[cell]; }, "● start   ◎ end   » takes a link")) {
        printTurns(level.grid.topology, cells);
    }
}

void printPoints(std::span<const Point> points) {
    constexpr std::size_t pointsPerLine = 6;
    std::cout << "\nIn straight lines, it goes through:";
    for (std::size_t index = 0; index < points.size(); ++index) {
        std::cout << (index % pointsPerLine == 0 ? "\n  (" : " (") << roundedText(points[index].x, 2) << ", "
                  << roundedText(points[index].y, 2) << ")";
    }
    std::cout << '\n';
}

} // namespace navkiln::cli
