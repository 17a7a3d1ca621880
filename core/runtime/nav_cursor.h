#pragma once

#include "core/grid/wire_values.h"
#include "core/runtime/failure.h"
#include "core/runtime/nav_format.h"

#include <cstring>

namespace navkiln::nav {

/// Reads one part of a file from the front. Whatever is out of range throws Failure.
class Cursor {
public:
    /// `bytes` must be aligned. `part` names them in messages.
    Cursor(std::span<const std::uint8_t> bytes, std::string part) : bytes_(bytes), part_(std::move(part)) {}

    bool atEnd() const { return done_ == bytes_.size(); }

    void require(bool holds, const char* fault) const {
        if (!holds) {
            throw runtime::Failure(NAVKILN_DAMAGED, "the level is damaged: " + part_ + " has " + fault +
                                                        ", before its byte " + std::to_string(done_));
        }
    }

    template <typename Number>
    Number read() {
        Number number{};
        std::memcpy(&number, take(1, sizeof number), sizeof number);
        return number;
    }

    std::uint32_t whole(std::size_t lowest, std::size_t highest) {
        const auto number = read<std::uint32_t>();
        require(number >= lowest && number <= highest, "a count or an index out of range");
        return number;
    }

    double real(double lowest, double highest) {
        const auto number = read<double>();
        require(number >= lowest && number <= highest, "a number out of range");
        return number;
    }

    template <typename Enum>
    Enum choice() {
        const std::optional<Enum> value = fromWire<Enum>(read<std::uint32_t>());
        require(value.has_value(), "an unknown choice");
        return *value;
    }

    Cell cell(const GridShape& shape) {
        return {static_cast<int>(whole(0, shape.width - 1)), static_cast<int>(whole(0, shape.height - 1))};
    }

    /// Of items that take four bytes or more each, so that no count can ask for more memory than the file has.
    std::size_t count() { return whole(0, (bytes_.size() - done_) / 4); }

    /// It is followed by a zero byte.
    std::string_view text() {
        const std::size_t length = read<std::uint32_t>();
        const auto* start = reinterpret_cast<const char*>(take(length, 1));
        require(read<std::uint8_t>() == 0, "a string with no end");
        return {start, length};
    }

    template <typename Item>
    std::span<const Item> array(std::uint64_t count) {
        take((alignment - done_ % alignment) % alignment, 1);
        return {reinterpret_cast<const Item*>(take(count, sizeof(Item))), static_cast<std::size_t>(count)};
    }

private:
    const std::uint8_t* take(std::uint64_t count, std::size_t each) {
        require(count <= (bytes_.size() - done_) / each, "more than its size allows");
        const std::uint8_t* start = bytes_.data() + done_;
        done_ += count * each;
        return start;
    }

    std::span<const std::uint8_t> bytes_;
    std::string part_;
    std::size_t done_ = 0;
};

} // namespace navkiln::nav
