#include "core/level/versions/differences.h"

#include "core/level/entries.h"

namespace navkiln {
namespace {

using schema::Key;
using schema::KeyValue;

bool isCellLayer(const Key& key) {
    return key.type == schema::Type::Cells || key.type == schema::Type::Tiles || key.type == schema::Type::Fences;
}

void compareValues(const Key& owner, const KeyValue& was, const KeyValue& is, std::vector<Difference>& found) {
    if (was.absent() != is.absent()) {
        found.push_back({&owner, "", was.absent() ? Difference::How::Added : Difference::How::Removed});
        return;
    }
    Difference difference{&owner, is.name};
    for (std::size_t index = 0; owner.record != nullptr && index < is.items.size(); ++index) {
        if (const Key& key = owner.record->keys[index]; !isCellLayer(key) && was.items[index] != is.items[index]) {
            difference.keys.push_back(&key);
        }
    }
    if (owner.record != nullptr ? !difference.keys.empty() : was != is) {
        found.push_back(std::move(difference));
    }
}

} // namespace

std::vector<Difference> differencesBetween(const Level& before, const Level& after) {
    std::vector<Difference> found;
    for (const Key& key : schema::levelKeys().keys) {
        const KeyValue was = key.get(&before);
        const KeyValue is = key.get(&after);
        if (!key.isMap || !key.section) {
            if (!isCellLayer(key)) {
                compareValues(key, was, is, found);
            }
            continue;
        }
        const std::vector<int> oldIndices =
            indicesIn(entryNames(before, *key.section), entryNames(after, *key.section));
        for (std::size_t index = 0; index < is.items.size(); ++index) {
            if (oldIndices[index] < 0) {
                found.push_back({&key, is.items[index].name, Difference::How::Added});
            } else {
                compareValues(key, was.items[oldIndices[index]], is.items[index], found);
            }
        }
    }
    for (const EntryRef& entry : entriesGone(before, after)) {
        found.push_back({&schema::sectionKey(entry.section), entry.name, Difference::How::Removed});
    }
    return found;
}

std::vector<Section> reorderedSections(const Level& before, const Level& after) {
    std::vector<Section> sections;
    for (const Section section : allSections) {
        std::vector<int> oldIndices = indicesIn(entryNames(before, section), entryNames(after, section));
        std::erase(oldIndices, -1);
        if (!std::ranges::is_sorted(oldIndices)) {
            sections.push_back(section);
        }
    }
    return sections;
}

} // namespace navkiln
