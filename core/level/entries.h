#pragma once

#include "core/level/level.h"

#include <set>
#include <string>
#include <vector>

namespace navkiln {

constexpr auto allSections = [] {
    std::array<Section, Spelling<Section>::names.size()> sections{};
    std::ranges::generate(sections, [next = 0]() mutable { return static_cast<Section>(next++); });
    return sections;
}();

/// Calls `visit` with the section's vector of entries. `search` and `source` have none.
template <typename AnyLevel, typename Visit>
void visitSection(AnyLevel& level, Section section, Visit visit) {
    const auto offer = [&](auto& member, int index) {
        if constexpr (requires { member.data(); }) {
            if (index == static_cast<int>(section)) {
                visit(member);
            }
        }
    };
    int next = 0;
    std::apply([&](auto... members) { (offer(level.*members, next++), ...); }, sectionMembers);
}

std::vector<std::string> entryNames(const Level& level, Section section);

int entryCount(const Level& level, Section section);
std::string entryName(const Level& level, Section section, int index);

/// The entry's index in its section, or -1.
int indexOfEntry(const Level& level, const EntryRef& entry);

/// For each of the names, its index among `others`, or -1. Takes linear time.
std::vector<int> indicesIn(const std::vector<std::string>& others, const std::vector<std::string>& names);

/// `stem` if it is free, or else the first free one of "stem-2", "stem-3" and so on.
std::string freeName(const Level& level, Section section, const std::string& stem);

/// The same among a few things that have names.
template <typename Named>
std::string freeNameAmong(const std::vector<Named>& others, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; findNamed(others, name) != nullptr; ++number) {
        name = stem + "-" + std::to_string(number);
    }
    return name;
}

/// "marker", "tile layer".
std::string entryNoun(Section section);

/// Where the entry lies on the map, or the markers that it names do.
std::vector<Cell> entryCells(const Level& level, const EntryRef& entry);

/// The entries of `before` that `after` lacks.
std::vector<EntryRef> entriesGone(const Level& before, const Level& after);

/// "the marker exit, the route patrol and 3 more".
std::string entriesText(const std::vector<EntryRef>& entries);

/// What the entry called `name` in `before` is called in `after`; empty if it is gone.
std::string followRename(const Level& before, const Level& after, Section section, const std::string& name);

/// A door, terrain, link or portal that has a key.
struct Lock {
    EntryRef entry;
    std::string key;
    std::vector<Cell> cells;
};
std::vector<Lock> locksOf(const Level& level);

/// Those that a field, route or check names.
std::set<std::string> markersInUse(const Level& level);

} // namespace navkiln
