#include "core/level/edits/object_edits.h"

#include "core/level/edits/edits.h"
#include "core/level/edits/references.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <utility>

namespace navkiln {

EntryRef addObject(Level& level, const std::string& className, const std::string& layer, Cell cell) {
    Marker marker{
        .name = freeName(level, Section::Markers, className), .at = cell, .className = className, .layer = layer};
    takeClassDefaults(level, marker);
    level.markers.push_back(marker);
    return {Section::Markers, marker.name};
}

void takeClassDefaults(const Level& level, Marker& marker) {
    if (const ObjectClass* own = classOf(level, marker)) {
        marker.kind = own->kind;
        marker.size = own->size;
        marker.reach = own->reach;
        marker.key = own->kind != MarkerKind::Key ? "" : marker.key.empty() ? own->name : marker.key;
    }
}

void setFieldValue(const Level& level, Marker& marker, const ClassField& field, const Property& value) {
    const auto exists = [&](Section section, const std::string& name) {
        return indexOfEntry(level, {section, name}) >= 0;
    };
    if (const auto fault = faultInValue(level, field, value, exists)) {
        throw EditRefused(inQuotes(field.name) + " " + *fault + ".");
    }
    if (!marker.properties.absent() && marker.properties.kind != Property::Kind::Map) {
        throw EditRefused("The properties of " + inQuotes(marker.name) + " are not a map of names and values.");
    }
    setMember(marker.properties, field.name, value);
}

std::string addClassField(ObjectClass& objectClass, FieldType type) {
    std::string name = freeNameAmong(objectClass.fields, nameOf(type));
    objectClass.fields.push_back({.name = name, .type = type});
    if (type == FieldType::Choice) {
        objectClass.fields.back().choices = {"first", "second"};
    }
    return name;
}

void renameClassField(Level& level, const std::string& className, int index, const std::string& name) {
    std::vector<ClassField>& fields = findNamed(level.classes, className)->fields;
    if (name.empty() || (name != fields[index].name && findNamed(fields, name) != nullptr)) {
        throw EditRefused(name.empty() ? "A name cannot be empty."
                                       : "Another field is already named " + inQuotes(name) + ".");
    }
    const std::string old = std::exchange(fields[index].name, name);
    for (Marker& marker : level.markers) {
        if (marker.className != className || name == old || memberOf(marker.properties, old) == nullptr) {
            continue;
        }
        if (memberOf(marker.properties, name) != nullptr) {
            throw EditRefused("The marker " + inQuotes(marker.name) + " has a property of that name already.");
        }
        std::ranges::find(marker.properties.items, old, &Property::key)->key = name;
    }
}

void removeClassField(Level& level, const std::string& className, int index) {
    std::vector<ClassField>& fields = findNamed(level.classes, className)->fields;
    for (Marker& marker : level.markers) {
        if (marker.className == className && memberOf(marker.properties, fields[index].name) != nullptr) {
            setMember(marker.properties, fields[index].name, {});
        }
    }
    fields.erase(fields.begin() + index);
}

void moveFieldCells(const Level& level, Marker& marker, const std::function<std::optional<Cell>(Cell)>& move) {
    editFieldItems(level, marker, FieldType::Cell, [&](Property& item) {
        const std::optional<Cell> from = cellOfValue(item);
        const std::optional<Cell> to = from ? move(*from) : std::nullopt;
        if (to && to != from) {
            item = valueOfCell(*to);
        }
        return !from || to;
    });
}

std::vector<std::string> markersTouching(const Level& level, CellRect box) {
    std::vector<std::string> names;
    for (const Marker& marker : level.markers) {
        if (!marker.box().intersected(box).empty() && isMovable(level, marker)) {
            names.push_back(marker.name);
        }
    }
    return names;
}

CellRect movedBox(const Marker& marker, const Motion& motion) {
    const Cell far = marker.size - Cell{1, 1};
    std::array corners{marker.at, marker.at + Cell{far.x, 0}, marker.at + Cell{0, far.y}, marker.at + far};
    std::ranges::transform(corners, corners.begin(), motion);
    return motion.turn == Symmetry() ? Marker{.at = corners[0], .size = marker.size}.box() : boundsOf(corners);
}

bool moveMarkers(Level& level, const std::vector<std::string>& names, const Motion& motion) {
    std::vector<int> indices = indicesIn(entryNames(level, Section::Markers), names);
    std::erase_if(indices, [&](int index) { return index < 0 || !isMovable(level, level.markers[index]); });
    const auto stays = [&](int index) { return level.grid.contains(movedBox(level.markers[index], motion).topLeft()); };
    if (!std::ranges::all_of(indices, stays)) {
        return false;
    }
    for (const int index : indices) {
        level.markers[index].cover(movedBox(level.markers[index], motion));
    }
    return true;
}

void removeMarkers(Level& level, const std::vector<std::string>& names) {
    std::map<std::string, std::string> gone;
    std::ranges::for_each(names, [&](const std::string& name) { gone[name] = ""; });
    redirectReferences(level, Section::Markers, gone);
    std::erase_if(level.markers, [&](const Marker& marker) { return gone.contains(marker.name); });
}

} // namespace navkiln
