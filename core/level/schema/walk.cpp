#include "core/level/schema/walk.h"

#include "core/level/entries.h"

namespace navkiln::schema {
namespace {

/// Unlike std::erase_if, it lets `keep` change the items.
template <typename Item, typename Keep>
void keepIf(std::vector<Item>& items, const Keep& keep) {
    auto end = items.begin();
    for (Item& item : items) {
        if (keep(item) && &*end++ != &item) {
            end[-1] = std::move(item);
        }
    }
    items.erase(end, items.end());
}

bool editValue(const Key& key, KeyValue& value, const std::function<bool(const Key&)>& wanted,
               const std::function<bool(const Key&, KeyValue&)>& edit) {
    if (!key.record) {
        return !wanted(key) || edit(key, value);
    }
    const bool isKept = keepItems(key, value, [&](KeyValue& record) {
        auto item = record.items.begin();
        return std::ranges::all_of(key.record->keys,
                                   [&](const Key& inner) { return editValue(inner, *item++, wanted, edit); });
    });
    if (!isKept && key.isOptional) {
        value = {};
    }
    return isKept || key.isOptional;
}

} // namespace

KeyValue entryValue(const Level& level, Section section, int index, const Key& key) {
    KeyValue value;
    visitSection(level, section, [&](const auto& entries) { value = key.get(&entries[index]); });
    return value;
}

void setEntryValue(Level& level, Section section, int index, const Key& key, const KeyValue& value) {
    visitSection(level, section, [&](auto& entries) { key.set(&entries[index], value); });
}

std::vector<const Key*> keysWhere(Section section, const std::function<bool(const Key&)>& test) {
    std::vector<const Key*> keys;
    for (const Key& key : sectionKey(section).record->keys) {
        if (key.contains(test)) {
            keys.push_back(&key);
        }
    }
    return keys;
}

bool isPosition(const Key& key) {
    return key.type == Type::Cell && !key.isOptional;
}

std::span<KeyValue> itemsOf(KeyValue& value) {
    const bool hasItems = value.shape == KeyValue::Shape::List || value.shape == KeyValue::Shape::Map;
    return hasItems ? std::span(value.items) : std::span(&value, value.absent() ? 0 : 1);
}

bool keepItems(const Key& key, KeyValue& value, const std::function<bool(KeyValue&)>& keep) {
    if (!key.isList && !key.isMap) {
        return value.absent() || keep(value) || (key.type == Type::Text && !key.has(Required | Essential));
    }
    const auto count = std::ssize(value.items);
    keepIf(value.items, keep);
    const int fewest = std::max(key.fewest, key.type == Type::Cell ? 1 : 0);
    return std::ssize(value.items) == count || std::ssize(value.items) >= fewest;
}

void editValues(Level& level, const std::function<bool(const Key&)>& wanted,
                const std::function<bool(const Key&, KeyValue&)>& edit) {
    for (const Section section : allSections) {
        const std::vector<const Key*> keys = keysWhere(section, wanted);
        const auto editEntry = [&](void* entry) {
            return std::ranges::all_of(keys, [&](const Key* key) {
                KeyValue value = key->get(entry);
                const bool isKept = editValue(*key, value, wanted, edit);
                key->set(entry, value);
                return isKept;
            });
        };
        visitSection(level, section,
                     [&](auto& entries) { keepIf(entries, [&](auto& entry) { return editEntry(&entry); }); });
    }
}

} // namespace navkiln::schema
