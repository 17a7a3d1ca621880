#pragma once

#include "core/grid/heuristic.h"

#include <cstdint>
#include <optional>

// The numbers that stand for enums in binary files and in the C interface. Released files and games rely on them, so
// an enum may be reordered, and these may not.

namespace navkiln {

template <typename Enum>
using WireValue = std::pair<Enum, std::uint32_t>;

constexpr std::array<WireValue<Topology>, 6> wireValues(Topology /*kind*/) {
    using enum Topology;
    return {{{Square4, 0}, {Square8, 1}, {HexOddR, 2}, {HexEvenR, 3}, {HexOddQ, 4}, {HexEvenQ, 5}}};
}
constexpr std::array<WireValue<Corners>, 3> wireValues(Corners /*kind*/) {
    return {{{Corners::Never, 0}, {Corners::One, 1}, {Corners::Always, 2}}};
}
constexpr std::array<WireValue<Heuristic>, 7> wireValues(Heuristic /*kind*/) {
    using enum Heuristic;
    return {{{Auto, 0}, {Zero, 1}, {Manhattan, 2}, {Octile, 3}, {Euclidean, 4}, {Chebyshev, 5}, {Hex, 6}}};
}

template <typename Enum>
std::uint32_t toWire(Enum value) {
    constexpr auto table = wireValues(Enum{});
    static_assert(table.size() == Spelling<Enum>::names.size(), "every value needs a number");
    return std::ranges::find(table, value, &WireValue<Enum>::first)->second;
}

template <typename Enum>
std::optional<Enum> fromWire(std::uint32_t number) {
    constexpr auto table = wireValues(Enum{});
    const auto found = std::ranges::find(table, number, &WireValue<Enum>::second);
    return found != table.end() ? std::optional(found->first) : std::nullopt;
}

} // namespace navkiln
