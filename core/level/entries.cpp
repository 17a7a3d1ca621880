#include "core/level/entries.h"

#include "core/level/schema/walk.h"

#include <unordered_map>
#include <unordered_set>

namespace navkiln {

std::vector<std::string> entryNames(const Level& level, Section section) {
    std::vector<std::string> names;
    visitSection(level, section, [&](const auto& entries) {
        for (const auto& entry : entries) {
            names.push_back(entry.name);
        }
    });
    return names;
}

int entryCount(const Level& level, Section section) {
    int count = 0;
    visitSection(level, section, [&](const auto& entries) { count = static_cast<int>(entries.size()); });
    return count;
}

std::string entryName(const Level& level, Section section, int index) {
    std::string name;
    visitSection(level, section, [&](const auto& entries) { name = entries[index].name; });
    return name;
}

int indexOfEntry(const Level& level, const EntryRef& entry) {
    int index = -1;
    visitSection(level, entry.section, [&](const auto& entries) { index = indexOfNamed(entries, entry.name); });
    return index;
}

std::vector<int> indicesIn(const std::vector<std::string>& others, const std::vector<std::string>& names) {
    std::unordered_map<std::string_view, int> indexOf;
    for (int index = 0; index < std::ssize(others); ++index) {
        indexOf.emplace(others[index], index);
    }
    std::vector<int> indices(names.size());
    std::ranges::transform(names, indices.begin(),
                           [&](const std::string& name) { return indexOf.emplace(name, -1).first->second; });
    return indices;
}

std::string freeName(const Level& level, Section section, const std::string& stem) {
    const std::vector<std::string> names = entryNames(level, section);
    const std::unordered_set<std::string> taken(names.begin(), names.end());
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number) {
        name = stem + "-" + std::to_string(number);
    }
    return name;
}

std::string entryNoun(Section section) {
    std::string noun = section == Section::Accepted ? "accepted finding" : nameOf(section);
    if (section == Section::Classes) {
        return "class";
    }
    std::ranges::replace(noun, '_', ' ');
    if (noun.ends_with('s')) {
        noun.pop_back();
    }
    return noun;
}

std::vector<Cell> entryCells(const Level& level, const EntryRef& entry) {
    const int index = indexOfEntry(level, entry);
    std::vector<Cell> cells;
    if (index >= 0 && entry.section == Section::Markers) {
        forEachCell(level.markers[index].box().intersected(level.grid.bounds()),
                    [&](Cell cell) { cells.push_back(cell); });
        return cells;
    }
    std::vector<std::string> markers;
    const auto locates = [](const schema::Key& key) {
        return schema::isPosition(key) || key.refersTo == Section::Markers;
    };
    for (const schema::Key* key : schema::keysWhere(entry.section, locates)) {
        schema::KeyValue value = index < 0 ? schema::KeyValue() : entryValue(level, entry.section, index, *key);
        for (const schema::KeyValue& item : itemsOf(value)) {
            if (key->refersTo) {
                markers.push_back(item.as<std::string>());
            } else {
                cells.push_back(item.as<Cell>());
            }
        }
    }
    // One pass over the level's markers, however many the entry names.
    std::unordered_map<std::string_view, Cell> cellOf(markers.size());
    for (const std::string& name : markers) {
        cellOf.try_emplace(name);
    }
    for (const Marker& marker : std::span(level.markers).first(markers.empty() ? 0 : level.markers.size())) {
        if (const auto found = cellOf.find(marker.name); found != cellOf.end()) {
            found->second = marker.at;
        }
    }
    for (const std::string& name : markers) {
        cells.push_back(cellOf[name]);
    }
    return cells;
}

std::vector<Lock> locksOf(const Level& level) {
    std::vector<Lock> locks;
    const auto add = [&](Section section, const auto& entry, std::vector<Cell> cells) {
        if (!entry.key.empty()) {
            locks.push_back({{section, entry.name}, entry.key, std::move(cells)});
        }
    };
    std::ranges::for_each(level.doors, [&](const Door& door) { add(Section::Doors, door, door.cells); });
    std::ranges::for_each(level.terrains, [&](const Terrain& terrain) { add(Section::Terrains, terrain, {}); });
    std::ranges::for_each(level.links, [&](const Link& link) { add(Section::Links, link, {link.from, link.to}); });
    std::ranges::for_each(level.portals, [&](const Portal& portal) { add(Section::Portals, portal, portal.cells); });
    return locks;
}

std::set<std::string> markersInUse(const Level& level) {
    std::set<std::string> used;
    for (const Field& field : level.fields) {
        used.insert(field.goals.begin(), field.goals.end());
    }
    for (const Route& route : level.routes) {
        used.insert(route.via.begin(), route.via.end());
    }
    for (const Check& check : level.checks) {
        used.insert({check.from, check.to});
        used.insert(check.sides.begin(), check.sides.end());
    }
    return used;
}

std::vector<EntryRef> entriesGone(const Level& before, const Level& after) {
    std::vector<EntryRef> gone;
    for (const Section section : allSections) {
        const std::vector<std::string> names = entryNames(after, section);
        const std::unordered_set<std::string> kept(names.begin(), names.end());
        for (const std::string& name : entryNames(before, section)) {
            if (!kept.contains(name)) {
                gone.push_back({section, name});
            }
        }
    }
    return gone;
}

std::string entriesText(const std::vector<EntryRef>& entries) {
    constexpr std::size_t mostNamed = 8;
    std::string text;
    for (std::size_t index = 0; index < std::min(entries.size(), mostNamed); ++index) {
        text += index == 0 ? "" : index + 1 == entries.size() ? " and " : ", ";
        text += "the " + entryNoun(entries[index].section) + " " + entries[index].name;
    }
    return entries.size() > mostNamed ? text + " and " + std::to_string(entries.size() - mostNamed) + " more" : text;
}

std::string followRename(const Level& before, const Level& after, Section section, const std::string& name) {
    if (indexOfEntry(after, {section, name}) >= 0) {
        return name;
    }
    const int index = indexOfEntry(before, {section, name});
    const bool isRenamed = index >= 0 && entryCount(after, section) == entryCount(before, section);
    return isRenamed ? entryName(after, section, index) : std::string();
}

} // namespace navkiln
