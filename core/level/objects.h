#pragma once

#include "core/level/level.h"

#include <functional>
#include <span>

// Markers as the game's objects: their classes, layers and typed fields. A field's value is the member of the marker's
// `properties` that has its name.

namespace navkiln {

/// Null for a marker that has none.
const ObjectClass* classOf(const Level& level, const Marker& marker);
/// Its own or that of its class, or null.
const TileSprite* spriteOf(const Level& level, const Marker& marker);
bool isShown(const Level& level, const Marker& marker);
/// Whether tools may take hold of it: it is shown, and not locked.
bool isMovable(const Level& level, const Marker& marker);

constexpr bool pointsSomewhere(FieldType type) {
    return type == FieldType::Cell || type == FieldType::Object || type == FieldType::Door;
}

/// The member of a map with that key, or null.
const Property* memberOf(const Property& map, std::string_view key);
/// An absent value removes the member. The map must be one, or absent.
void setMember(Property& map, const std::string& key, Property value);

/// The field's default or, if it has none, its type's: 0, no text, false, the first choice, white or no items.
/// Absent for one that points somewhere.
Property defaultValue(const ClassField& field);
Property fieldValue(const Marker& marker, const ClassField& field);
/// The items of a list field; otherwise the value, unless it is absent.
std::span<const Property> fieldItems(const ClassField& field, const Property& value);
/// What a game gets: the marker's properties, with the default of each field that they leave out.
Property propertiesWithDefaults(const Level& level, const Marker& marker);

/// Whether there is an entry of that name in the section.
using NameTest = std::function<bool(Section, const std::string&)>;
/// Why the field cannot have that value, as words that follow its name. References are tested only with `exists`.
std::optional<std::string> faultInValue(const Level& level, const ClassField& field, const Property& value,
                                        const NameTest& exists = {});

/// A value on one line: "12", "3, 4" for a cell, and "a; b" for a list.
std::string valueText(const ClassField& field, const Property& value);
/// The reverse. The result may have a fault.
Property valueOfText(const ClassField& field, std::string_view text);

/// For a format that has only plain values: propertiesWithDefaults(), with each cell and list as its text.
Property withFieldsAsText(const Level& level, const Marker& marker);
/// The reverse, for properties that may have been edited since. A field that still reads the same, or is not there,
/// stays as the marker has it.
Property withFieldsFromText(const Level& level, const Marker& marker, Property edited);

std::optional<Cell> cellOfValue(const Property& value);
Property valueOfCell(Cell cell);
/// 0xRRGGBB, of "#c8b27a".
std::optional<std::uint32_t> colorOfValue(const Property& value);

/// Calls `keep` on each item of the marker's own values of that type, and removes those for which it is false.
void editFieldItems(const Level& level, Marker& marker, FieldType type, const std::function<bool(Property&)>& keep);

/// Whether the name, class, layer or a property of the marker passes the test.
bool mentions(const Level& level, const Marker& marker, const std::function<bool(const std::string&)>& test);

} // namespace navkiln
