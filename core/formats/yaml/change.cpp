#include "core/formats/yaml/change.h"

#include "core/formats/text.h"

#include <algorithm>
#include <unordered_map>

namespace navkiln::yaml {
namespace {

/// Finds a map's members in constant time. Row 007 is row 7.
class MemberIndex {
public:
    MemberIndex(const Node* map, Keys keysAre) : map_(map), keysAre_(keysAre) {
        for (int index = 0; map && index < std::ssize(map->keys); ++index) {
            indices_.emplace(identity(map->keys[index]), index);
        }
    }

    int indexOf(const Node& key) const {
        const auto found = indices_.find(identity(key));
        return found == indices_.end() ? -1 : found->second;
    }

    const Node* valueOf(const Node& key) const {
        const int index = indexOf(key);
        return index < 0 ? nullptr : &map_->items[index];
    }

private:
    std::string identity(const Node& key) const {
        return keysAre_ == Keys::RowNumbers ? std::to_string(parseInteger(key.text).value_or(-1)) : key.text;
    }

    const Node* map_;
    Keys keysAre_;
    std::unordered_map<std::string, int> indices_;
};

class MapComparison {
public:
    explicit MapComparison(const Change& map)
        : written_(*map.written), after_(*map.after), writtenIndex_(map.written, after_.keysAre),
          beforeIndex_(map.before, after_.keysAre), afterIndex_(map.after, after_.keysAre) {}

    /// A name that went and one that came are one entry if their values are equal, or if they have the same index
    /// and it is not the last, where new entries go.
    std::vector<MemberChange> inNewOrder() const {
        std::vector<int> gone;
        for (int writtenAt = 0; writtenAt < std::ssize(written_.keys); ++writtenAt) {
            if (afterIndex_.indexOf(written_.keys[writtenAt]) < 0) {
                gone.push_back(writtenAt);
            }
        }
        std::vector<MemberChange> members;
        for (int index = 0; index < std::ssize(after_.keys); ++index) {
            const Node& value = after_.items[index];
            if (const int writtenAt = writtenIndex_.indexOf(after_.keys[index]); writtenAt >= 0) {
                members.push_back(kept(writtenAt, &value));
                continue;
            }
            auto old =
                std::ranges::find_if(gone, [&](int writtenAt) { return !kept(writtenAt, &value).value.edited(); });
            if (old == gone.end() && index + 1 < std::ssize(after_.keys) &&
                writtenIndex_.indexOf(after_.keys[index + 1]) == index + 1) {
                old = std::ranges::find(gone, index);
            }
            if (old == gone.end()) {
                members.push_back(added(index));
            } else {
                members.push_back(kept(*old, &value));
                members.back().key = &after_.keys[index];
                gone.erase(old);
            }
        }
        return members;
    }

    /// A new member follows the one that it follows in a tidy file.
    std::vector<MemberChange> inWrittenOrder() const {
        std::vector<std::vector<MemberChange>> newAfter(written_.keys.size() + 1);
        int previous = -1;
        for (int index = 0; index < std::ssize(after_.keys); ++index) {
            if (const int writtenAt = writtenIndex_.indexOf(after_.keys[index]); writtenAt >= 0) {
                previous = writtenAt;
            } else if (const MemberChange member = added(index); member.value.edited()) {
                newAfter[previous + 1].push_back(member);
            }
        }
        std::vector<MemberChange> members = newAfter.front();
        for (int writtenAt = 0; writtenAt < std::ssize(written_.keys); ++writtenAt) {
            const MemberChange member = kept(writtenAt, afterIndex_.valueOf(written_.keys[writtenAt]));
            if (member.value.after || !member.value.before) {
                members.push_back(member);
            }
            members.insert(members.end(), newAfter[writtenAt + 1].begin(), newAfter[writtenAt + 1].end());
        }
        return members;
    }

private:
    MemberChange kept(int writtenAt, const Node* after) const {
        const Node& key = written_.keys[writtenAt];
        return {writtenAt, &key, {&written_.items[writtenAt], beforeIndex_.valueOf(key), after}};
    }

    MemberChange added(int index) const {
        const Node& key = after_.keys[index];
        return {-1, &key, {nullptr, beforeIndex_.valueOf(key), &after_.items[index]}};
    }

    const Node& written_;
    const Node& after_;
    MemberIndex writtenIndex_;
    MemberIndex beforeIndex_;
    MemberIndex afterIndex_;
};

} // namespace

std::vector<MemberChange> memberChanges(const Change& map) {
    const MapComparison comparison(map);
    return map.after->keysAre == Keys::Names ? comparison.inNewOrder() : comparison.inWrittenOrder();
}

Node merged(const Change& change) {
    if (change.written && !change.edited()) {
        return *change.written;
    }
    if (!change.written || change.written->keys.empty() || change.after->kind != Kind::Map ||
        change.after->keysAre == Keys::RowNumbers) {
        return *change.after;
    }
    Node map{.kind = Kind::Map, .tag = change.after->tag, .block = change.after->block};
    for (const MemberChange& member : memberChanges(change)) {
        map.add(*member.key, merged(member.value));
    }
    return map;
}

} // namespace navkiln::yaml
