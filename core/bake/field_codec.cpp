#include "core/bake/field_codec.h"

#include "core/bake/byte_writer.h"
#include "core/bake/field_format.h"

#include <zstd.h>

#include <memory>

namespace navkiln {
namespace {

/// Higher levels take longer than the search, and save little.
constexpr int compressionLevel = 3;

struct FieldPlanes {
    std::vector<double> classCosts;
    std::vector<Jump> links;
    std::vector<std::uint8_t> arrows;
    std::vector<std::uint8_t> classes;
};

std::uint8_t storedArrow(std::uint8_t arrow) {
    return arrow == FlowField::unreachableArrow ? storedNoArrow : arrow;
}

std::uint8_t classFor(std::vector<double>& classCosts, double cost) {
    const auto place = static_cast<std::size_t>(std::ranges::find(classCosts, cost) - classCosts.begin());
    if (place == classCosts.size()) {
        classCosts.push_back(cost);
    }
    return static_cast<std::uint8_t>(place);
}

FieldPlanes planesOf(const FlowField& field, const CostGrid& grid, StopToken stop) {
    const GridShape& shape = grid.shape();
    FieldPlanes planes;
    planes.arrows.resize(shape.cellCount());
    planes.classes.resize(shape.cellCount());
    // A cell with no arrow repeats the class before it, which nothing reads and which compresses best.
    std::uint8_t lastClass = 0;
    double lastCost = blockedCost;
    for (int y = 0; y < shape.height; ++y) {
        stop.throwIfRequested();
        for (int x = 0; x < shape.width; ++x) {
            const Cell cell{x, y};
            const std::uint8_t arrow = storedArrow(field.arrowAt(cell));
            if (arrow != storedNoArrow && grid.costAt(cell) != lastCost) {
                lastCost = grid.costAt(cell);
                lastClass = classFor(planes.classCosts, lastCost);
            }
            if (arrow == linkArrow) {
                const Cell to = *field.next(cell);
                planes.links.push_back({cell, to, grid.stepCost(cell, to)});
            }
            planes.arrows[shape.offsetOf(cell)] = arrow;
            planes.classes[shape.offsetOf(cell)] = lastClass;
        }
    }
    return planes;
}

std::vector<std::uint8_t> payloadOf(const GridShape& shape, const FieldPlanes& planes) {
    ByteWriter out{{fieldFormat::magic.begin(), fieldFormat::magic.end()}};
    out.u32(shape.width);
    out.u32(shape.height);
    out.u32(static_cast<std::size_t>(shape.topology));
    out.u32(planes.classCosts.size());
    out.u32(planes.links.size());
    out.f64(shape.topology == Topology::Square8 ? shape.diagonalCost : 1);
    for (const double cost : planes.classCosts) {
        out.f64(cost);
    }
    for (const Jump& link : planes.links) {
        out.u32(shape.offsetOf(link.from));
        out.u32(shape.offsetOf(link.to));
        out.f64(link.cost);
    }
    out.bytes.reserve(out.bytes.size() + 2 * shape.cellCount());
    out.bytes.insert(out.bytes.end(), planes.arrows.begin(), planes.arrows.end());
    out.bytes.insert(out.bytes.end(), planes.classes.begin(), planes.classes.end());
    return std::move(out.bytes);
}

std::vector<std::uint8_t> compressed(std::span<const std::uint8_t> payload) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::vector<std::uint8_t> frame(ZSTD_compressBound(payload.size()));
    const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), payload.data(), payload.size());
    if (ZSTD_isError(size)) {
        throw std::runtime_error(std::string("a field could not be compressed: ") + ZSTD_getErrorName(size));
    }
    frame.resize(size);
    frame.shrink_to_fit();
    return frame;
}

} // namespace

std::vector<std::uint8_t> encodeField(const FlowField& field, const CostGrid& grid, StopToken stop) {
    const std::vector<std::uint8_t> payload = payloadOf(grid.shape(), planesOf(field, grid, stop));
    return compressed(payload);
}

} // namespace navkiln
