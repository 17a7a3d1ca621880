#include "core/level/schema/key.h"

namespace navkiln::schema {

bool Key::contains(const std::function<bool(const Key&)>& test) const {
    return test(*this) ||
           (record && std::ranges::any_of(record->keys, [&](const Key& inner) { return inner.contains(test); }));
}

KeyValue Description::get(const void* owner) const {
    KeyValue record{.shape = KeyValue::Shape::Record};
    record.items.reserve(keys.size());
    for (const Key& key : keys) {
        record.items.push_back(key.get(owner));
    }
    return record;
}

void Description::set(void* owner, const KeyValue& record) const {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        keys[index].set(owner, record.items[index]);
    }
}

const Key& sectionKey(Section section) {
    return levelKeys()[Spelling<Section>::names.at(static_cast<std::size_t>(section))];
}

} // namespace navkiln::schema
