#pragma once

#include "core/level/schema/key.h"

#include <span>

// Reads and edits the values of a level's entries, whatever their kind.

namespace navkiln::schema {

/// `key` is one of the section's description.
KeyValue entryValue(const Level& level, Section section, int index, const Key& key);
void setEntryValue(Level& level, Section section, int index, const Key& key, const KeyValue& value);

/// The keys of a section's entries that pass the test, or have such a key inside them.
std::vector<const Key*> keysWhere(Section section, const std::function<bool(const Key&)>& test);

/// Whether the key says where its entry lies on the map.
bool isPosition(const Key& key);

/// The items of a list or map; otherwise the value itself, unless it is absent.
std::span<KeyValue> itemsOf(KeyValue& value);

/// Removes the items for which `keep`, which may change them, is false. Returns whether enough is left for the key.
bool keepItems(const Key& key, KeyValue& value, const std::function<bool(KeyValue&)>& keep);

/// Calls `edit` with the value of each wanted key of every entry. When it returns false, the optional record that holds
/// the key is removed or, failing that, the entry.
void editValues(Level& level, const std::function<bool(const Key&)>& wanted,
                const std::function<bool(const Key&, KeyValue&)>& edit);

} // namespace navkiln::schema
