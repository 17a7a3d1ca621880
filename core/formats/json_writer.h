#pragma once

#include "core/grid/cell.h"
#include "core/grid/plane.h"

#include <concepts>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace navkiln {

/// Streams one JSON object, so that a field of millions of cells needs no tree in memory.
class JsonWriter {
public:
    explicit JsonWriter(std::ostream& out = std::cout) : out_(out) {}

    JsonWriter& beginObject() { return begin('{', '}'); }
    JsonWriter& beginArray() { return begin('[', ']'); }
    /// Closes the innermost object or array.
    JsonWriter& end();
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return token("null"); }
    JsonWriter& value(std::string_view text);
    /// JSON has no infinity, so an unreachable cost is null.
    JsonWriter& value(double number);
    JsonWriter& value(Cell cell);
    JsonWriter& value(Point point) { return beginArray().value(point.x).value(point.y).end(); }

    template <std::integral Whole>
    JsonWriter& value(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            return token(number ? "true" : "false");
        } else {
            return token(std::to_string(number));
        }
    }

    template <typename Value>
    JsonWriter& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : null();
    }

    template <typename Value>
    JsonWriter& value(const std::vector<Value>& values) {
        beginArray();
        for (const Value& each : values) {
            value(each);
        }
        return end();
    }

    template <typename Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

private:
    JsonWriter& begin(char opener, char closer);
    JsonWriter& token(std::string_view text);

    std::ostream& out_;
    std::string pending_;
    std::string closers_;
    bool needsComma_ = false;
};

} // namespace navkiln
