#include "core/bake/field_codec.h"
#include "core/bake/field_format.h"
#include "core/grid/wire_values.h"

#include <zstd.h>

#include <bit>
#include <cmath>

namespace navkiln {
namespace {

constexpr std::size_t mostClasses = 255;

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw DamagedField(otherwise);
    }
}

class PayloadReader {
public:
    explicit PayloadReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }

    std::span<const std::uint8_t> take(std::size_t count) {
        require(count <= rest_.size(), "it ends too soon");
        const auto taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    std::size_t u32() { return static_cast<std::size_t>(number(4)); }

    double cost() {
        const auto value = std::bit_cast<double>(number(8));
        require(std::isfinite(value) && value > 0, "a cost is not a number above 0");
        return value;
    }

    Cell cell(const GridShape& shape) {
        const std::size_t offset = u32();
        require(offset < shape.cellCount(), "a link is off the map");
        return {static_cast<int>(offset % shape.width), static_cast<int>(offset / shape.width)};
    }

private:
    std::uint64_t number(std::size_t size) {
        const auto bytes = take(size);
        std::uint64_t value = 0;
        for (std::size_t byte = 0; byte < size; ++byte) {
            value |= std::uint64_t{bytes[byte]} << (8 * byte);
        }
        return value;
    }

    std::span<const std::uint8_t> rest_;
};

std::vector<std::uint8_t> decompressed(std::span<const std::uint8_t> frame, const GridShape& shape) {
    // The header and classes, and two planes and a link for every cell. zstd's error values are larger still.
    const std::size_t mostBytes = 4096 + 18 * shape.cellCount();
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    require(size <= mostBytes, "it is no zstd frame of a possible size");
    std::vector<std::uint8_t> payload(static_cast<std::size_t>(size));
    const std::size_t written = ZSTD_decompress(payload.data(), payload.size(), frame.data(), frame.size());
    require(!ZSTD_isError(written), ZSTD_getErrorName(written));
    return payload;
}

} // namespace

DecodedField::DecodedField(std::span<const std::uint8_t> data, const GridShape& shape) : shape_(shape) {
    const std::vector<std::uint8_t> payload = decompressed(data, shape);
    PayloadReader in(payload);
    require(std::ranges::equal(in.take(fieldFormat::magic.size()), fieldFormat::magic), "its format is unknown");
    for (const int expected : {shape.width, shape.height, static_cast<int>(toWire(shape.topology))}) {
        require(in.u32() == static_cast<std::size_t>(expected), "it is for another grid");
    }
    const std::size_t classCount = in.u32();
    const std::size_t linkCount = in.u32();
    const double diagonal = in.cost();

    require(classCount <= mostClasses, "it has too many costs");
    std::vector<double> classCosts(classCount);
    std::ranges::generate(classCosts, [&] { return in.cost(); });
    for (std::size_t index = 0; index < linkCount; ++index) {
        const Move link{in.cell(shape), in.cell(shape), in.cost()};
        require(index == 0 || shape.offsetOf(links_.back().from) < shape.offsetOf(link.from),
                "its links are out of order");
        links_.push_back(link);
    }
    const auto arrows = in.take(shape.cellCount());
    const auto classes = in.take(shape.cellCount());
    require(in.atEnd(), "it has bytes to spare");
    arrows_.assign(arrows.begin(), arrows.end());
    rebuildCosts(classes, classCosts, diagonal);
}

const Move* DecodedField::linkFrom(Cell cell) const {
    const auto link = std::ranges::lower_bound(links_, shape_.offsetOf(cell), {},
                                               [&](const Move& each) { return shape_.offsetOf(each.from); });
    return link != links_.end() && link->from == cell ? &*link : nullptr;
}

std::optional<Cell> DecodedField::next(Cell cell) const {
    const std::uint8_t arrow = arrows_[shape_.offsetOf(cell)];
    if (arrow < directionCount(shape_.topology)) {
        return neighbour(shape_.topology, cell, arrow);
    }
    const Move* link = arrow == linkArrow ? linkFrom(cell) : nullptr;
    return link ? std::optional(link->to) : std::nullopt;
}

void DecodedField::rebuildCosts(std::span<const std::uint8_t> classes, std::span<const double> classCosts,
                                double diagonal) {
    constexpr double unknown = -1;
    constexpr double onChain = -2;
    costs_.resize(arrows_.size());
    std::ranges::transform(arrows_, costs_.begin(), [](std::uint8_t arrow) {
        return arrow == goalArrow ? 0 : arrow == storedNoArrow ? blockedCost : unknown;
    });
    const auto stepCost = [&](Cell from, Cell to) {
        const std::uint8_t arrow = arrows_[shape_.offsetOf(from)];
        if (arrow == linkArrow) {
            return linkFrom(from)->cost;
        }
        const std::uint8_t entered = classes[shape_.offsetOf(to)];
        require(entered < classCosts.size(), "a cell has no cost");
        return classCosts[entered] * (arrow < sideCount(shape_.topology) ? 1 : diagonal);
    };

    // Follow the arrows to a cell whose cost is known, then add up the steps on the way back.
    std::vector<Cell> chain;
    forEachCell(shape_.bounds(), [&](Cell at) {
        while (costAt(at) == unknown) {
            costs_[shape_.offsetOf(at)] = onChain;
            chain.push_back(at);
            const std::optional<Cell> to = next(at);
            require(to && shape_.contains(*to), "an arrow leads nowhere on the map");
            at = *to;
        }
        require(costAt(at) != onChain, "its arrows go round in a circle");
        for (; !chain.empty(); at = chain.back(), chain.pop_back()) {
            const double cost = stepCost(chain.back(), at) + costAt(at);
            require(cost != blockedCost, "an arrow leads to no goal");
            costs_[shape_.offsetOf(chain.back())] = cost;
        }
    });
}

} // namespace navkiln
