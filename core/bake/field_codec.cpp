#include "core/bake/field_codec.h"

#include "core/bake/field_format.h"
#include "core/base/byte_writer.h"
#include "core/base/error.h"
#include "core/grid/wire_values.h"

#include <zstd.h>

#include <memory>

namespace navkiln {
namespace {

/// Higher levels take longer than the search, and save little.
constexpr int compressionLevel = 3;
/// Enough unless there are many links.
constexpr std::size_t roomForHeader = 4096;

struct FieldPlanes {
    std::vector<double> classCosts;
    std::vector<Move> links;
    LargeArray<std::uint8_t> bytes; ///< The arrows, then the classes.
};

FieldPlanes planesOf(const FlowField& field, const CostGrid& grid, StopToken stop) {
    const GridShape shape = grid.shape();
    FieldPlanes planes;
    planes.bytes.reserve(2 * shape.cellCount() + roomForHeader);
    planes.bytes.resize(2 * shape.cellCount());
    // The classes are numbered as they are first met.
    std::array<std::uint8_t, 256> stored{};
    stored.fill(blockedClass);
    // A cell with no arrow repeats the class before it, which nothing reads and which compresses best.
    std::uint8_t lastClass = 0;
    for (int y = 0; y < shape.height; ++y) {
        stop.throwIfRequested();
        const std::uint8_t* own = grid.classes() + grid.layout().indexOf({0, y});
        std::uint8_t* arrows = &planes.bytes[shape.offsetOf({0, y})];
        std::uint8_t* classes = arrows + shape.cellCount();
        field.readArrows(y, arrows);
        for (int x = 0; x < shape.width; ++x) {
            if (arrows[x] == FlowField::unreachableArrow) {
                arrows[x] = storedNoArrow;
            } else if (lastClass = stored[own[x]]; lastClass == blockedClass) {
                lastClass = stored[own[x]] = static_cast<std::uint8_t>(planes.classCosts.size());
                planes.classCosts.push_back(grid.classCosts()[own[x]]);
            }
            classes[x] = lastClass;
            if (arrows[x] == linkArrow) {
                planes.links.push_back(grid.moveBetween({x, y}, *field.next({x, y})));
            }
        }
    }
    return planes;
}

std::vector<std::uint8_t> headerOf(const GridShape& shape, const FieldPlanes& planes) {
    ByteWriter out{{fieldFormat::magic.begin(), fieldFormat::magic.end()}};
    out.u32(shape.width);
    out.u32(shape.height);
    out.u32(toWire(shape.topology));
    out.u32(planes.classCosts.size());
    out.u32(planes.links.size());
    out.f64(shape.topology == Topology::Square8 ? shape.diagonalCost : 1);
    for (const double cost : planes.classCosts) {
        out.f64(cost);
    }
    for (const Move& link : planes.links) {
        out.u32(shape.offsetOf(link.from));
        out.u32(shape.offsetOf(link.to));
        out.f64(link.cost);
    }
    return std::move(out.bytes);
}

std::vector<std::uint8_t> compressed(std::span<const std::uint8_t> payload) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // The bound is many times what is needed, and its pages are not touched.
    const std::size_t bound = ZSTD_compressBound(payload.size());
    const auto frame = std::make_unique_for_overwrite<std::uint8_t[]>(bound); // NOLINT(modernize-avoid-c-arrays)
    const std::size_t size = ZSTD_compress2(context.get(), frame.get(), bound, payload.data(), payload.size());
    if (ZSTD_isError(size)) {
        throw Error(std::string("a field could not be compressed: ") + ZSTD_getErrorName(size));
    }
    return {frame.get(), frame.get() + size};
}

} // namespace

std::vector<std::uint8_t> encodeField(const FlowField& field, const CostGrid& grid, StopToken stop) {
    FieldPlanes planes = planesOf(field, grid, stop);
    const std::vector<std::uint8_t> header = headerOf(grid.shape(), planes);
    planes.bytes.insert(planes.bytes.begin(), header.begin(), header.end());
    return compressed(planes.bytes);
}

} // namespace navkiln
