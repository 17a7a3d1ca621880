#include "core/level/edits/sharing.h"

#include "core/level/edits/edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/entries.h"
#include "core/level/schema/walk.h"
#include "core/text/wording.h"

#include <utility>

namespace navkiln {
namespace {

/// Calls `visit(member, section)` for each of the sharedSections.
template <typename Visit>
void forEachSharedList(const Visit& visit) {
    const auto offer = [&](auto member, int index) {
        if constexpr (requires(Level level) { (level.*member).front().isShared; }) {
            visit(member, static_cast<Section>(index));
        }
    };
    int next = 0;
    std::apply([&](auto... members) { (offer(members, next++), ...); }, sectionMembers);
}

/// `model` in place of `entry`. Each file keeps its own glyph for a terrain.
template <typename Entry>
Entry inPlaceOf(const Entry& entry, Entry model) {
    if constexpr (std::same_as<Entry, Terrain>) {
        model.glyph = entry.glyph;
    }
    model.isShared = entry.isShared;
    return model;
}

template <typename Entry>
bool isUnchanged(const Entry& entry, const std::vector<Entry>& known) {
    const Entry* old = findNamed(known, entry.name);
    return old != nullptr && inPlaceOf(entry, *old) == entry;
}

template <typename Entry>
void append(Level& level, std::vector<Entry> Level::* member, Entry entry) {
    if constexpr (std::same_as<Entry, Terrain>) {
        entry.glyph = freeGlyph(level, entry.glyph);
    }
    entry.isShared = true;
    (level.*member).push_back(std::move(entry));
}

void collectReferences(const schema::Key& key, schema::KeyValue& value, std::vector<EntryRef>& found) {
    for (schema::KeyValue& item : itemsOf(value)) {
        if (key.refersTo) {
            found.push_back({*key.refersTo, key.isMap ? item.name : item.as<std::string>()});
        }
        for (std::size_t index = 0; key.record != nullptr && index < item.items.size(); ++index) {
            collectReferences(key.record->keys[index], item.items[index], found);
        }
    }
}

bool* sharedFlag(Level& level, const EntryRef& entry) {
    bool* flag = nullptr;
    forEachSharedList([&](auto member, Section section) {
        if (auto* found = section == entry.section ? findNamed(level.*member, entry.name) : nullptr) {
            flag = &found->isShared;
        }
    });
    return flag;
}

void shareReferences(Level& level, const EntryRef& entry, const Level& known) {
    std::vector<EntryRef> references;
    for (const schema::Key* key :
         schema::keysWhere(entry.section, [](const schema::Key& inner) { return inner.refersTo.has_value(); })) {
        schema::KeyValue value = entryValue(level, entry.section, indexOfEntry(level, entry), *key);
        collectReferences(*key, value, references);
    }
    for (const EntryRef& reference : references) {
        if (bool* flag = sharedFlag(level, reference); flag != nullptr && !*flag && !isShared(known, reference)) {
            *flag = true;
            shareReferences(level, reference, known);
        }
    }
}

} // namespace

bool isShared(const Level& level, const EntryRef& entry) {
    bool shares = false;
    forEachSharedList([&](auto member, Section section) {
        const auto* found = section == entry.section ? findNamed(level.*member, entry.name) : nullptr;
        shares = shares || (found != nullptr && found->isShared);
    });
    return shares;
}

void setShared(Level& level, const EntryRef& entry, bool shares, const Level& known) {
    forEachSharedList([&](auto member, Section section) {
        auto* own = section == entry.section ? findNamed(level.*member, entry.name) : nullptr;
        if (own == nullptr || std::exchange(own->isShared, shares) == shares || !shares) {
            return;
        }
        if (const auto* defined = findNamed(known.*member, entry.name)) {
            *own = inPlaceOf(*own, *defined);
        } else {
            shareReferences(level, entry, known);
        }
    });
    std::ranges::for_each(level.tilesets, [&](Tileset& tileset) { dropUnfitFences(tileset, level.grid.topology); });
}

std::vector<EntryRef> shareAllNew(Level& level, const Level& known) {
    std::vector<EntryRef> own;
    forEachSharedList([&](auto member, Section section) {
        for (auto& entry : level.*member) {
            entry.isShared =
                entry.isShared || findNamed(known.*member, entry.name) == nullptr || isUnchanged(entry, known.*member);
            own.resize(own.size() + (entry.isShared ? 0 : 1), {section, entry.name});
        }
    });
    return own;
}

void setAllShared(Level& level, bool shares) {
    forEachSharedList([&](auto member, Section /*section*/) {
        std::ranges::for_each(level.*member, [&](auto& entry) { entry.isShared = shares; });
    });
    std::ranges::for_each(level.tilesets, [&](Tileset& tileset) { dropUnfitFences(tileset, level.grid.topology); });
}

void requireOwn(const Level& level, const EntryRef& entry) {
    if (isShared(sharedPart(level), entry)) {
        throw EditRefused("The " + entryNoun(entry.section) + " " + inQuotes(entry.name) +
                          " is shared, or a shared entry uses it, so other levels know it by that name. Rename or "
                          "remove it in the definitions file.");
    }
}

void renameOwnEntry(Level& level, const EntryRef& entry, const std::string& name) {
    if (name != entry.name) {
        requireOwn(level, entry);
    }
    renameEntry(level, entry, name);
}

Level sharedPart(const Level& level) {
    Level part;
    forEachSharedList([&](auto member, Section /*section*/) { part.*member = level.*member; });
    forEachSharedList([&](auto member, Section section) {
        for (const auto& entry : level.*member) {
            if (entry.isShared) {
                shareReferences(part, {section, entry.name}, {});
            }
        }
    });
    forEachSharedList([&](auto member, Section /*section*/) {
        std::erase_if(part.*member, [](const auto& entry) { return !entry.isShared; });
    });
    return part;
}

void shareNewReferences(Level& level, const Level& known) {
    const Level part = sharedPart(level);
    forEachSharedList([&](auto member, Section /*section*/) {
        for (auto& entry : level.*member) {
            entry.isShared |=
                findNamed(part.*member, entry.name) != nullptr && findNamed(known.*member, entry.name) == nullptr;
        }
    });
}

Level withSharedEdits(Level definitions, const Level& level, const Level& known) {
    const Level part = sharedPart(level);
    forEachSharedList([&](auto member, Section section) {
        for (const auto& entry : part.*member) {
            if (auto* kept = findNamed(definitions.*member, entry.name); kept == nullptr) {
                append(definitions, member, entry);
            } else if (isShared(level, {section, entry.name}) && !isUnchanged(entry, known.*member)) {
                if (findNamed(known.*member, entry.name) == nullptr && inPlaceOf(*kept, entry) != *kept) {
                    throw EditRefused("they have another " + entryNoun(section) + " named " + inQuotes(entry.name) +
                                      " already; untick Shared on the level's");
                }
                *kept = inPlaceOf(*kept, entry);
            }
        }
    });
    return definitions;
}

void adoptShared(Level& level, const Level& known, const Level& definitions) {
    if (level.agents == Level().agents && !definitions.agents.empty() &&
        findNamed(definitions.agents, level.agents.front().name) == nullptr) {
        renameEntry(level, {Section::Agents, level.agents.front().name}, definitions.agents.front().name);
        level.agents.clear();
    }
    forEachSharedList([&](auto member, Section section) {
        for (auto& entry : level.*member) {
            if (const auto* fresh = findNamed(definitions.*member, entry.name);
                entry.isShared && isUnchanged(entry, known.*member)) {
                entry = fresh != nullptr ? inPlaceOf(entry, *fresh) : entry;
                entry.isShared = fresh != nullptr;
            }
        }
        for (const auto& fresh : definitions.*member) {
            if (findNamed(level.*member, fresh.name) == nullptr) {
                requireRoom(level, section);
                append(level, member, fresh);
            }
        }
    });
}

} // namespace navkiln
