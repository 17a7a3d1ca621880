#include "core/formats/yaml/change.h"

#include "core/formats/yaml/member_index.h"

#include <algorithm>
#include <map>
#include <set>

namespace navkiln::yaml {
namespace {

class MapComparison {
public:
    explicit MapComparison(const Change& map)
        : written_(*map.written), after_(*map.after), writtenIndex_(map.written, after_.keysAre),
          beforeIndex_(map.before, after_.keysAre), afterIndex_(map.after, after_.keysAre) {}

    /// A name that went and one that came are one entry if their values are equal, or if they have the same index
    /// and it is not the last, where new entries go.
    std::vector<MemberChange> inNewOrder() const {
        std::map<int, std::size_t> gone; // With the hash of the value.
        std::set<std::pair<std::size_t, int>> goneByValue;
        for (int writtenAt = 0; writtenAt < std::ssize(written_.keys); ++writtenAt) {
            if (afterIndex_.indexOf(written_.keys[writtenAt]) < 0) {
                const Node* before = beforeIndex_.valueOf(written_.keys[writtenAt]);
                goneByValue.emplace(gone[writtenAt] = before ? hashOf(*before) : 0, writtenAt);
            }
        }
        std::vector<MemberChange> members;
        for (int index = 0; index < std::ssize(after_.keys); ++index) {
            const Node& value = after_.items[index];
            if (const int writtenAt = writtenIndex_.indexOf(after_.keys[index]); writtenAt >= 0) {
                members.push_back(kept(writtenAt, &value));
                continue;
            }
            const auto alike = goneByValue.lower_bound({hashOf(value), 0});
            const bool isEqual = alike != goneByValue.end() && !kept(alike->second, &value).value.edited();
            auto old = isEqual ? gone.find(alike->second) : gone.end();
            if (old == gone.end() && index + 1 < std::ssize(after_.keys) &&
                writtenIndex_.indexOf(after_.keys[index + 1]) == index + 1) {
                old = gone.find(index);
            }
            if (old == gone.end()) {
                members.push_back(added(index));
            } else {
                members.push_back(kept(old->first, &value));
                members.back().key = &after_.keys[index];
                goneByValue.erase({old->second, old->first});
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
    return map.after->keysAre == Keys::Names || map.after->keysAre == Keys::SomeRowNumbers
               ? comparison.inNewOrder()
               : comparison.inWrittenOrder();
}

Node merged(const Change& change) {
    if (change.written && !change.edited()) {
        return *change.written;
    }
    if (!change.written || change.written->keys.empty() || change.after->kind != Kind::Map ||
        change.after->keysAre == Keys::RowNumbers || change.after->keysAre == Keys::SomeRowNumbers) {
        return *change.after;
    }
    Node map{.kind = Kind::Map, .tag = change.after->tag, .block = change.after->block};
    for (const MemberChange& member : memberChanges(change)) {
        map.add(*member.key, merged(member.value));
    }
    return map;
}

} // namespace navkiln::yaml
