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
        for (int place = 0; map && place < std::ssize(map->keys); ++place) {
            places_.emplace(identity(map->keys[place]), place);
        }
    }

    int placeOf(const Node& key) const {
        const auto found = places_.find(identity(key));
        return found == places_.end() ? -1 : found->second;
    }

    const Node* valueOf(const Node& key) const {
        const int place = placeOf(key);
        return place < 0 ? nullptr : &map_->items[place];
    }

private:
    std::string identity(const Node& key) const {
        return keysAre_ == Keys::RowNumbers ? std::to_string(parseInteger(key.text).value_or(-1)) : key.text;
    }

    const Node* map_;
    Keys keysAre_;
    std::unordered_map<std::string, int> places_;
};

class MapComparison {
public:
    explicit MapComparison(const Change& map)
        : written_(*map.written), after_(*map.after), writtenIndex_(map.written, after_.keysAre),
          beforeIndex_(map.before, after_.keysAre), afterIndex_(map.after, after_.keysAre) {}

    /// A name that went and one that came are one entry if their values are equal, or if they have the same place
    /// and it is not the last, where new entries go.
    std::vector<MemberChange> inNewOrder() const {
        std::vector<int> gone;
        for (int place = 0; place < std::ssize(written_.keys); ++place) {
            if (afterIndex_.placeOf(written_.keys[place]) < 0) {
                gone.push_back(place);
            }
        }
        std::vector<MemberChange> members;
        for (int index = 0; index < std::ssize(after_.keys); ++index) {
            const Node& value = after_.items[index];
            if (const int place = writtenIndex_.placeOf(after_.keys[index]); place >= 0) {
                members.push_back(kept(place, &value));
                continue;
            }
            auto old = std::ranges::find_if(gone, [&](int place) { return !kept(place, &value).value.edited(); });
            if (old == gone.end() && index + 1 < std::ssize(after_.keys) &&
                writtenIndex_.placeOf(after_.keys[index + 1]) == index + 1) {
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
            if (const int place = writtenIndex_.placeOf(after_.keys[index]); place >= 0) {
                previous = place;
            } else if (const MemberChange member = added(index); member.value.edited()) {
                newAfter[previous + 1].push_back(member);
            }
        }
        std::vector<MemberChange> members = newAfter.front();
        for (int place = 0; place < std::ssize(written_.keys); ++place) {
            const MemberChange member = kept(place, afterIndex_.valueOf(written_.keys[place]));
            if (member.value.after || !member.value.before) {
                members.push_back(member);
            }
            members.insert(members.end(), newAfter[place + 1].begin(), newAfter[place + 1].end());
        }
        return members;
    }

private:
    MemberChange kept(int place, const Node* after) const {
        const Node& key = written_.keys[place];
        return {place, &key, {&written_.items[place], beforeIndex_.valueOf(key), after}};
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
