#pragma once

#include "core/grid/limits.h"
#include "core/grid/link_table.h"
#include "core/grid/topology.h"
#include "core/grid/wire_values.h"
#include "core/runtime/calls/failure.h"
#include "core/runtime/file/nav_format.h"

#include <cstring>
#include <string>

namespace navkiln::nav {

/// Reads one part of a file from the front. The first thing that is out of range is recorded as a failure. From then on
/// a number is the lowest allowed and an array is empty, so check isSound() before relying on an array's length.
class Cursor {
public:
    /// `bytes` must be aligned if they hold arrays. A message says "the WHOLE is damaged: PART has…".
    Cursor(std::span<const std::uint8_t> bytes, std::string part, const char* whole = "level")
        : bytes_(bytes), part_(std::move(part)), whole_(whole) {}

    bool atEnd() const { return done_ == bytes_.size() || !isSound_; }
    bool isSound() const { return isSound_; }

    /// Returns isSound().
    bool require(bool holds, const char* fault) {
        if (!holds && isSound_) {
            isSound_ = runtime::fail(NAVKILN_DAMAGED, {"the ", whole_, " is damaged: ", part_, " has ", fault,
                                                       ", before its byte ", std::to_string(done_)});
        }
        return isSound_;
    }

    template <typename Number>
    Number read() {
        Number number{};
        if (const std::uint8_t* start = take(1, sizeof number)) {
            std::memcpy(&number, start, sizeof number);
        }
        return number;
    }

    std::uint32_t whole(std::size_t lowest, std::size_t highest) {
        const auto number = read<std::uint32_t>();
        return require(number >= lowest && number <= highest, "a count or an index out of range")
                   ? number
                   : static_cast<std::uint32_t>(lowest);
    }

    double real(double lowest, double highest) {
        const auto number = read<double>();
        return require(number >= lowest && number <= highest, "a number out of range") ? number : lowest;
    }

    template <typename Enum>
    Enum choice() {
        const std::optional<Enum> value = fromWire<Enum>(read<std::uint32_t>());
        return require(value.has_value(), "an unknown choice") ? *value : Enum{};
    }

    Cell cell(const GridShape& shape) {
        return {static_cast<int>(whole(0, shape.width - 1)), static_cast<int>(whole(0, shape.height - 1))};
    }

    LinkSpec linkEnds(const GridShape& shape) {
        return {cell(shape), cell(shape), real(std::numeric_limits<double>::denorm_min(), maxLinkCost),
                whole(0, 1) == 1};
    }

    /// Of items that take four bytes or more each, so that no count can ask for more memory than the file has.
    std::size_t count() { return whole(0, (bytes_.size() - done_) / 4); }

    /// Calls `readItem()` for each item of a list.
    template <typename ReadItem>
    void list(ReadItem readItem) {
        for (std::size_t left = count(); left > 0 && isSound_; --left) {
            readItem();
        }
    }

    /// It is followed by a zero byte.
    std::string_view text() {
        const std::size_t length = read<std::uint32_t>();
        const auto* start = reinterpret_cast<const char*>(take(length, 1));
        return require(read<std::uint8_t>() == 0, "a string with no end") ? std::string_view(start, length) : "";
    }

    template <typename Item>
    std::span<const Item> array(std::uint64_t count) {
        take((alignment - done_ % alignment) % alignment, 1);
        const std::uint8_t* start = take(count, sizeof(Item));
        return {reinterpret_cast<const Item*>(start), isSound_ ? static_cast<std::size_t>(count) : 0};
    }

private:
    const std::uint8_t* take(std::uint64_t count, std::size_t each) {
        if (!require(count <= (bytes_.size() - done_) / each, "more than its size allows")) {
            return nullptr;
        }
        const std::uint8_t* start = bytes_.data() + done_;
        done_ += count * each;
        return start;
    }

    std::span<const std::uint8_t> bytes_;
    std::string part_;
    const char* whole_;
    std::size_t done_ = 0;
    bool isSound_ = true;
};

} // namespace navkiln::nav
