#include "core/level/schema/baked_keys.h"

#include "core/text/numbers.h"

namespace navkiln::schema {
namespace {

/// With the lengths, no two values share a text.
std::string labelled(std::string_view label, const std::string& text) {
    return std::to_string(label.size()) + ":" + std::string(label) + std::to_string(text.size()) + ":" + text;
}

std::string hashableText(const KeyValue& value) {
    const auto spell = []<typename T>(const T& single) -> std::string {
        if constexpr (std::is_arithmetic_v<T>) {
            return exactText(single);
        } else if constexpr (std::same_as<T, std::monostate>) {
            return {};
        } else if constexpr (std::same_as<T, std::string>) {
            return single;
        } else if constexpr (std::same_as<T, Cell>) {
            return std::to_string(single.x) + "," + std::to_string(single.y);
        } else if constexpr (std::same_as<T, SharedGrid<std::uint8_t>>) {
            // A layer of zeros is the same as none.
            const std::vector<std::uint8_t> bytes = single.flattened();
            return std::ranges::count(bytes, 0) == std::ssize(bytes) ? "" : std::string(bytes.begin(), bytes.end());
        } else {
            throw std::logic_error("a key of this type cannot be Baked");
        }
    };
    std::string text = std::visit(spell, value.single);
    for (const KeyValue& item : value.items) {
        text += labelled(item.name, hashableText(item));
    }
    return text;
}

std::string bakedText(const Key& key, const KeyValue& value) {
    if (key.has(Baked)) {
        const std::string text = hashableText(value);
        return text == hashableText(key.fallback) ? "" : labelled(key.name, text);
    }
    std::string text;
    for (std::size_t index = 0; key.record && index < value.items.size(); ++index) {
        text += bakedText(value.shape == KeyValue::Shape::Record ? key.record->keys[index] : key, value.items[index]);
    }
    return text.empty() ? "" : labelled(key.name, text);
}

} // namespace

std::string bakedKeysText(const Description& description, const void* owner) {
    std::string text;
    for (const Key& key : description.keys) {
        if (!key.has(BakedByHand) && key.contains([](const Key& inner) { return inner.has(Baked); })) {
            text += bakedText(key, key.get(owner));
        }
    }
    return text;
}

} // namespace navkiln::schema
