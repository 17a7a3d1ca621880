#include "core/formats/merge/alignment.h"

#include "core/formats/merge/resizes.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/references.h"
#include "core/level/schema/key.h"

#include <list>
#include <unordered_map>

namespace navkiln {
namespace {

template <typename Entry>
bool isRenameOf(const Entry& entry, Entry old) {
    old.name = entry.name;
    if constexpr (std::same_as<Entry, Terrain>) {
        return entry.glyph == old.glyph;
    } else if constexpr (std::same_as<Entry, Tileset>) {
        return entry.image == old.image;
    } else {
        return entry == old;
    }
}

void appendFingerprint(const Property& property, std::string& text) {
    text += property.text;
    std::ranges::for_each(property.items, [&](const Property& item) { appendFingerprint(item, text); });
}

/// Equal values give equal text, and others seldom do.
void appendFingerprint(const schema::KeyValue& value, std::string& text) {
    std::visit(
        [&]<typename T>(const T& single) {
            if constexpr (std::same_as<T, std::string>) {
                text += single;
            } else if constexpr (std::same_as<T, Cell>) {
                text += cellText(single);
            } else if constexpr (std::same_as<T, double>) {
                text += std::to_string(single);
            } else if constexpr (std::same_as<T, Property>) {
                appendFingerprint(single, text);
            }
        },
        value.single);
    std::ranges::for_each(value.items, [&](const schema::KeyValue& item) { appendFingerprint(item, text); });
}

/// From the old name to the new, for the entries that `other` still has under the old one.
template <typename Entry>
std::map<std::string, std::string> renamesIn(Section section, const std::vector<Entry>& entries, const Level& side,
                                             const Level& base, const Level& other) {
    const auto fingerprint = [&](const Entry& entry) {
        std::string text;
        if (section != Section::Terrains && section != Section::Tilesets) {
            appendFingerprint(schema::sectionKey(section).record->get(&entry), text);
        }
        return text;
    };
    const std::vector<Entry>& old = base.*std::get<std::vector<Entry> Level::*>(sectionMembers);
    const std::vector<std::string> oldNames = entryNames(base, section);
    const std::vector<std::string> names = entryNames(side, section);
    const std::vector<std::string> otherNames = entryNames(other, section);

    std::unordered_map<std::string, std::list<const Entry*>> gone;
    const std::vector<int> oldInSide = indicesIn(entryNames(side, section), oldNames);
    const std::vector<int> oldInOther = indicesIn(otherNames, oldNames);
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (oldInSide[index] < 0 && oldInOther[index] >= 0) {
            gone[fingerprint(old[index])].push_back(&old[index]);
        }
    }
    std::map<std::string, std::string> renames;
    const std::vector<int> inBase = indicesIn(oldNames, names);
    const std::vector<int> inOther = indicesIn(otherNames, names);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (inBase[index] >= 0 || inOther[index] >= 0) {
            continue;
        }
        std::list<const Entry*>& alike = gone[fingerprint(entries[index])];
        const auto found =
            std::ranges::find_if(alike, [&](const Entry* was) { return isRenameOf(entries[index], *was); });
        if (found != alike.end()) {
            renames[(*found)->name] = names[index];
            alike.erase(found);
        }
    }
    return renames;
}

void renameAll(Level& level, Section section, const std::map<std::string, std::string>& renames) {
    redirectReferences(level, section, renames);
    visitSection(level, section, [&](auto& entries) {
        for (auto& entry : entries) {
            if (const auto renamed = renames.find(entry.name); renamed != renames.end()) {
                entry.name = renamed->second;
            }
        }
    });
}

void followRenames(Section section, Level& base, Level& ours, Level& theirs) {
    for (const auto& [side, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
        std::map<std::string, std::string> renames;
        visitSection(*side, section, [&, side = side, other = other](const auto& entries) {
            renames = renamesIn(section, entries, *side, base, *other);
        });
        if (!renames.empty()) {
            renameAll(base, section, renames);
            renameAll(*other, section, renames);
        }
    }
}

} // namespace

void alignVersions(Level& base, Level& ours, Level& theirs) {
    // Those that others refer to come first, so that the others then compare equal.
    followRenames(Section::Tilesets, base, ours, theirs);
    followRenames(Section::Terrains, base, ours, theirs);
    followResizes(base, ours, theirs);
    // A rule's setting under another name is about another rule, and an accepted finding is as good under any name.
    constexpr std::array skipped{Section::Tilesets, Section::Terrains, Section::Rules, Section::Accepted};
    for (const Section section : allSections) {
        if (std::ranges::count(skipped, section) == 0) {
            followRenames(section, base, ours, theirs);
        }
    }
}

void separateGlyphs(const Level& base, const Level& ours, Level& theirs) {
    Level all{.terrains = ours.terrains};
    all.terrains.insert(all.terrains.end(), theirs.terrains.begin(), theirs.terrains.end());
    for (Terrain& terrain : theirs.terrains) {
        const bool isOnlyTheirs = !findNamed(base.terrains, terrain.name) && !findNamed(ours.terrains, terrain.name);
        if (isOnlyTheirs && std::ranges::any_of(ours.terrains, [&](const Terrain& our) {
                const Terrain* old = findNamed(base.terrains, our.name);
                return our.glyph == terrain.glyph && (old == nullptr || old->glyph != our.glyph);
            })) {
            terrain.glyph = freeGlyph(all);
            all.terrains.push_back(terrain);
        }
    }
}

} // namespace navkiln
