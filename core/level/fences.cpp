#include "core/level/fences.h"

#include <bit>

namespace navkiln {
namespace {

/// By Bar.
constexpr std::string_view barSigns = " <>:";

bool isListedHere(const GridShape& shape, const Fence& fence) {
    const bool isOwn = fence.bar == Bar::Both ? fence.side < sideCount(shape.topology) / 2 : fence.bar == Bar::Entering;
    return fence.bar != Bar::Nothing && (isOwn || !shape.contains(fence.fromBeyond(shape.topology).cell));
}

} // namespace

std::string sideName(Topology topology, int side) {
    constexpr std::array square{"E", "S", "W", "N"};
    constexpr std::array pointy{"E", "SE", "SW", "W", "NW", "NE"};
    constexpr std::array flat{"SE", "S", "SW", "NW", "N", "NE"};
    return !isHex(topology) ? square.at(side) : isFlatTop(topology) ? flat.at(side) : pointy.at(side);
}

std::string fenceSpelling(Topology topology, const Fence& fence) {
    return barSigns[static_cast<std::size_t>(fence.bar)] + sideName(topology, fence.side);
}

std::optional<Fence> parseFence(Topology topology, Cell cell, std::string_view spelling) {
    const std::size_t sign = spelling.empty() ? 0 : barSigns.find(spelling.front());
    for (int side = 0; sign > 0 && sign < barSigns.size() && side < sideCount(topology); ++side) {
        if (sameIgnoringCase(spelling.substr(1), sideName(topology, side))) {
            return Fence{cell, side, static_cast<Bar>(sign)};
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> fenceWords(std::string_view text) {
    constexpr std::string_view gaps = " ,\t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(gaps); start < text.size();
         start = text.find_first_not_of(gaps, start + words.back().size())) {
        words.push_back(text.substr(start, text.find_first_of(gaps, start) - start));
    }
    return words;
}

std::optional<std::vector<Fence>> parseTileFences(Topology topology, Cell cell, std::string_view text) {
    std::vector<Fence> fences;
    for (const std::string_view word : fenceWords(text)) {
        const std::optional<Fence> fence = parseFence(topology, cell, word);
        if (!fence) {
            return std::nullopt;
        }
        fences.push_back(*fence);
    }
    return fences;
}

std::string fenceSpellingsText(Topology topology) {
    std::string sides;
    for (int side = 0; side < sideCount(topology); ++side) {
        sides += " " + sideName(topology, side);
    }
    return "`:` for both directions or `>` for out only, and one of the sides" + sides;
}

std::string sideText(Topology topology, const Fence& fence) {
    std::string words;
    for (const char letter : sideName(topology, fence.side)) {
        words += words.empty() ? "" : "-";
        words += letter == 'N' ? "north" : letter == 'S' ? "south" : letter == 'E' ? "east" : "west";
    }
    return "the " + words + " side of " + cellText(fence.cell);
}

void FenceLayer::setOwnSide(const GridShape& shape, const Fence& fence) {
    if (!shape.contains(fence.cell) || at(fence.cell, fence.side) == fence.bar) {
        return;
    }
    if (empty()) {
        sides_ = {shape.width, shape.height};
    }
    const unsigned old = sides_.at(fence.cell);
    const unsigned bits = (bars(fence.bar, Bar::Leaving) ? 1U : 0U) | (bars(fence.bar, Bar::Entering) ? 0x100U : 0U);
    const unsigned now = (old & ~(0x101U << fence.side)) | bits << fence.side;
    sides_.set(fence.cell, static_cast<std::uint16_t>(now));
    barredCrossings_ = barredCrossings_ + std::popcount(now) - std::popcount(old);
    if (empty()) {
        sides_ = {};
    }
}

void FenceLayer::set(const GridShape& shape, const Fence& fence) {
    setOwnSide(shape, fence);
    setOwnSide(shape, fence.fromBeyond(shape.topology));
}

void FenceLayer::add(const GridShape& shape, Fence fence) {
    fence = shape.contains(fence.cell) ? fence : fence.fromBeyond(shape.topology);
    set(shape, {fence.cell, fence.side, united(fence.bar, at(fence.cell, fence.side))});
}

void FenceLayer::forEach(const GridShape& shape, CellRect area, const std::function<void(const Fence&)>& visit) const {
    static constexpr std::array<std::uint16_t, SharedGrid<std::uint16_t>::chunkSide> bare{};
    area = area.intersected(sides_.bounds());
    for (int y = area.top; y < area.bottom; ++y) {
        for (int left = area.left; left < area.right;) {
            const std::span run = sides_.run({left, y});
            const int right = std::min(area.right, left + static_cast<int>(run.size()));
            for (int x = std::equal(run.begin(), run.end(), bare.begin()) ? right : left; x < right; ++x) {
                for (int side = 0; run[x - left] != 0 && side < sideCount(shape.topology); ++side) {
                    if (const Fence fence{{x, y}, side, at({x, y}, side)}; isListedHere(shape, fence)) {
                        visit(fence);
                    }
                }
            }
            left = right;
        }
    }
}

std::vector<Fence> FenceLayer::list(const GridShape& shape, CellRect area) const {
    std::vector<Fence> fences;
    forEach(shape, area, [&](const Fence& fence) { fences.push_back(fence); });
    return fences;
}

std::vector<std::uint8_t> FenceLayer::barredExits() const {
    std::vector<std::uint8_t> exits(static_cast<std::size_t>(sides_.width()) * sides_.height());
    std::vector<std::uint16_t> row(sides_.width());
    for (int y = 0; y < sides_.height(); ++y) {
        sides_.read({0, y}, row);
        std::ranges::transform(row, &exits[y * row.size()],
                               [](std::uint16_t bits) { return static_cast<std::uint8_t>(bits); });
    }
    return exits;
}

CellRect FenceLayer::difference(const FenceLayer& other) const {
    if (empty() == other.empty()) {
        return sides_.difference(other.sides_);
    }
    const SharedGrid<std::uint16_t>& some = empty() ? other.sides_ : sides_;
    return some.difference({some.width(), some.height()});
}

} // namespace navkiln
