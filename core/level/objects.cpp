#include "core/level/objects.h"

#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace navkiln {
namespace {

using Kind = Property::Kind;

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::vector<std::string> partsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view part = withoutBlanks(text.substr(start, end - start)); !part.empty()) {
            parts.emplace_back(part);
        }
        start = end + 1;
    }
    return parts;
}

std::optional<std::string> faultInNumber(const ClassField& field, const Property& item) {
    const auto number = item.kind == Kind::Plain ? parseNumber(item.text) : std::nullopt;
    if (!number) {
        return "is " + inQuotes(item.text) + (parseNumber(item.text) ? " in quotes" : "") + ", which is not a number";
    }
    if (number < field.lowest) {
        return "is " + item.text + ", below the least of " + exactText(*field.lowest);
    }
    if (field.highest && number > field.highest) {
        return "is " + item.text + ", above the most of " + exactText(*field.highest);
    }
    return std::nullopt;
}

std::optional<std::string> faultInItem(const Level& level, const ClassField& field, const Property& item,
                                       const NameTest& exists) {
    const auto unless = [&](bool isSound, const std::string& why) {
        return isSound ? std::nullopt : std::optional("is " + inQuotes(item.text) + ", " + why);
    };
    if (field.type == FieldType::Cell) {
        const std::optional<Cell> cell = cellOfValue(item);
        if (!cell) {
            return "must be a cell: a column and a row";
        }
        return level.grid.contains(*cell) ? std::nullopt
                                          : std::optional("is " + cellText(*cell) + ", which is off the map");
    }
    if (item.kind != Kind::Plain && item.kind != Kind::Quoted) {
        return "must be one " + nameOf(field.type) + ", and not a list or a map";
    }
    switch (field.type) {
    case FieldType::Number:
        return faultInNumber(field, item);
    case FieldType::Flag:
        return unless(item.kind == Kind::Plain &&
                          (sameIgnoringCase(item.text, "true") || sameIgnoringCase(item.text, "false")),
                      "but must be true or false");
    case FieldType::Choice:
        return unless(std::ranges::count(field.choices, item.text) > 0,
                      "but the choices are " + nameList(field.choices));
    case FieldType::Color:
        return unless(colorOfValue(item).has_value(), "which is not a colour such as \"#c8b27a\"");
    case FieldType::Object:
        return unless(!exists || exists(Section::Markers, item.text), "but there is no such marker");
    case FieldType::Door:
        return unless(!exists || exists(Section::Doors, item.text), "but there is no such door");
    default:
        return std::nullopt;
    }
}

Property itemOfText(FieldType type, const std::string& text) {
    if (type != FieldType::Cell) {
        return {.kind = type == FieldType::Number || type == FieldType::Flag ? Kind::Plain : Kind::Quoted,
                .text = text};
    }
    Property cell{Kind::List};
    for (const std::string& part : partsOf(text, ", []")) {
        cell.items.push_back({.kind = Kind::Plain, .text = part});
    }
    return cell;
}

bool mentions(const Property& property, const std::function<bool(const std::string&)>& test) {
    return test(property.text) ||
           std::ranges::any_of(property.items, [&](const Property& item) { return mentions(item, test); });
}

std::span<const ClassField> fieldsOf(const Level& level, const Marker& marker) {
    const ObjectClass* own =
        marker.properties.absent() || marker.properties.kind == Kind::Map ? classOf(level, marker) : nullptr;
    return own != nullptr ? std::span(own->fields) : std::span<const ClassField>();
}

const ObjectLayer* layerOf(const Level& level, const Marker& marker) {
    return marker.layer.empty() ? nullptr : findNamed(level.objectLayers, marker.layer);
}

} // namespace

const ObjectClass* classOf(const Level& level, const Marker& marker) {
    return marker.className.empty() ? nullptr : findNamed(level.classes, marker.className);
}

const TileSprite* spriteOf(const Level& level, const Marker& marker) {
    const ObjectClass* own = classOf(level, marker);
    return marker.sprite ? &*marker.sprite : own != nullptr && own->sprite ? &*own->sprite : nullptr;
}

bool isShown(const Level& level, const Marker& marker) {
    const ObjectLayer* layer = layerOf(level, marker);
    return layer == nullptr || layer->visible;
}

bool isMovable(const Level& level, const Marker& marker) {
    const ObjectLayer* layer = layerOf(level, marker);
    return layer == nullptr || (layer->visible && !layer->locked);
}

const Property* memberOf(const Property& map, std::string_view key) {
    const auto found = std::ranges::find(map.items, key, &Property::key);
    return map.kind != Kind::Map || found == map.items.end() ? nullptr : &*found;
}

void setMember(Property& map, const std::string& key, Property value) {
    value.key = key;
    if (const auto found = std::ranges::find(map.items, key, &Property::key); found == map.items.end()) {
        map.items.resize(map.items.size() + (value.absent() ? 0 : 1), value);
    } else if (value.absent()) {
        map.items.erase(found);
    } else {
        *found = std::move(value);
    }
    map.kind = map.items.empty() ? Kind::Null : Kind::Map;
}

Property defaultValue(const ClassField& field) {
    if (!field.fallback.absent() || field.isList) {
        return field.fallback.absent() ? Property{Kind::List} : field.fallback;
    }
    switch (field.type) {
    case FieldType::Number:
        return itemOfText(
            field.type, exactText(std::min(std::max(0.0, field.lowest.value_or(0)), field.highest.value_or(HUGE_VAL))));
    case FieldType::Flag:
        return itemOfText(field.type, "false");
    case FieldType::Choice:
        return itemOfText(field.type, field.choices.empty() ? "" : field.choices.front());
    case FieldType::Color:
        return itemOfText(field.type, "#ffffff");
    default:
        return field.type == FieldType::Text ? Property{Kind::Quoted} : Property();
    }
}

Property fieldValue(const Marker& marker, const ClassField& field) {
    const Property* own = memberOf(marker.properties, field.name);
    return own != nullptr && !own->absent() ? *own : defaultValue(field);
}

std::span<const Property> fieldItems(const ClassField& field, const Property& value) {
    return field.isList && value.kind == Kind::List ? std::span(value.items)
                                                    : std::span(&value, value.absent() ? 0 : 1);
}

Property propertiesWithDefaults(const Level& level, const Marker& marker) {
    Property all = marker.properties;

    for (const ClassField& field : fieldsOf(level, marker)) {
        Property value = fieldValue(marker, field);
        // A name such as 12 is no number.
        const auto quote = [&](Property& item) {
            item.kind = item.kind == Kind::Plain ? itemOfText(field.type, {}).kind : item.kind;
        };
        if (field.type != FieldType::Cell) {
            quote(value);
            std::ranges::for_each(value.items, quote);
        }
        setMember(all, field.name, std::move(value));
    }
    return all;
}

std::optional<std::string> faultInValue(const Level& level, const ClassField& field, const Property& value,
                                        const NameTest& exists) {
    if (field.isList && !value.absent() && value.kind != Kind::List) {
        return "must be a list, in square brackets";
    }
    for (const Property& item : fieldItems(field, value)) {
        if (const auto fault = faultInItem(level, field, item, exists)) {
            return (field.isList ? "has an item that " : "") + *fault;
        }
    }
    return std::nullopt;
}

std::string valueText(const ClassField& field, const Property& value) {
    std::string text;
    for (const Property& item : fieldItems(field, value)) {
        text += (text.empty() ? "" : "; ") + item.text;
        for (const Property& part : item.items) {
            text += (&part == item.items.data() ? "" : ", ") + part.text;
        }
    }
    return text;
}

Property valueOfText(const ClassField& field, std::string_view text) {
    if (!field.isList) {
        const std::string_view item = field.type == FieldType::Text ? text : withoutBlanks(text);
        return item.empty() && field.type != FieldType::Text ? Property() : itemOfText(field.type, std::string(item));
    }
    Property list{Kind::List};
    for (const std::string& part : partsOf(text, ";")) {
        list.items.push_back(itemOfText(field.type, part));
    }
    return list;
}

Property withFieldsAsText(const Level& level, const Marker& marker) {
    Property all = propertiesWithDefaults(level, marker);
    for (const ClassField& field : fieldsOf(level, marker)) {
        if (const Property* value = memberOf(all, field.name); value != nullptr && value->kind == Kind::List) {
            setMember(all, field.name, {.kind = Kind::Quoted, .text = valueText(field, *value)});
        }
    }
    return all;
}

Property withFieldsFromText(const Level& level, const Marker& marker, Property edited) {
    for (const ClassField& field : fieldsOf(level, marker)) {
        const Property* value = memberOf(edited, field.name);
        const Property* own = memberOf(marker.properties, field.name);
        if (value == nullptr || (value->items.empty() && value->text == valueText(field, fieldValue(marker, field)))) {
            setMember(edited, field.name, own != nullptr ? *own : Property());
        } else if (value->items.empty()) {
            setMember(edited, field.name, valueOfText(field, value->text));
        }
    }
    if (const Property* name = memberOf(edited, "class");
        name != nullptr && name->text == marker.className && memberOf(marker.properties, "class") == nullptr) {
        setMember(edited, "class", {});
    }
    return edited;
}

std::optional<Cell> cellOfValue(const Property& value) {
    const auto whole = [&](std::size_t index) {
        const auto number = parseNumber(value.items[index].text);
        return number && *number == std::floor(*number) && std::abs(*number) < 1e9
                   ? std::optional(static_cast<int>(*number))
                   : std::nullopt;
    };
    const bool isPair = value.kind == Kind::List && value.items.size() == 2 && whole(0) && whole(1);
    return isPair ? std::optional(Cell{*whole(0), *whole(1)}) : std::nullopt;
}

Property valueOfCell(Cell cell) {
    return itemOfText(FieldType::Cell, cellText(cell));
}

std::optional<std::uint32_t> colorOfValue(const Property& value) {
    std::uint32_t color = 0;
    const char* end = value.text.data() + value.text.size();
    const bool isColor = value.text.size() == 7 && value.text.front() == '#' &&
                         std::from_chars(value.text.data() + 1, end, color, 16).ptr == end;
    return isColor ? std::optional(color) : std::nullopt;
}

void editFieldItems(const Level& level, Marker& marker, FieldType type, const std::function<bool(Property&)>& keep) {
    for (const ClassField& field : fieldsOf(level, marker)) {
        const Property* old = field.type == type ? memberOf(marker.properties, field.name) : nullptr;
        if (old == nullptr || old->absent()) {
            continue;
        }
        Property value = *old;
        if (field.isList && value.kind == Kind::List) {
            for (Property& item : std::exchange(value.items, {})) {
                if (keep(item)) {
                    value.items.push_back(std::move(item));
                }
            }
        } else if (!keep(value)) {
            value = {};
        }
        setMember(marker.properties, field.name, std::move(value));
    }
}

bool mentions(const Level& level, const Marker& marker, const std::function<bool(const std::string&)>& test) {
    return test(marker.name) || test(marker.className) || test(marker.layer) ||
           mentions(propertiesWithDefaults(level, marker), test);
}

} // namespace navkiln
