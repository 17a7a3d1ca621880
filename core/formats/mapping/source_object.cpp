#include "core/formats/mapping/source_object.h"

#include <QRegularExpression>

#include <unordered_map>

namespace navkiln {
namespace {

class ObjectMatcher {
public:
    ObjectMatcher(std::span<const SourceObject> before, std::span<const SourceObject> after)
        : before_(before), after_(after), matches_(after.size()), isTaken_(before.size()) {}

    /// From the surest evidence to the weakest.
    std::vector<ObjectMatch> match() {
        pairInOrder(Id | Name | Place);
        pairNearest(Id | Name, false);
        // Cutting and pasting an object gives it a new id.
        pairInOrder(Name | Place);
        pairUnique(Id);
        pairUnique(Name);
        pairNearest(Name, true);
        return std::move(matches_);
    }

private:
    enum Trait : unsigned { Id = 1, Name = 2, Place = 4 };

    /// Objects that share some traits.
    struct Group {
        std::vector<int> before; ///< Those that have no match yet.
        std::vector<int> after;
        bool hasMatched = false; ///< Whether there are others, which have one.
    };

    std::vector<Group> groupsBy(unsigned traits) const {
        std::unordered_map<std::string, std::size_t> indices;
        std::vector<Group> groups;
        const auto add = [&](const SourceObject& object, int index, bool isMatched, std::vector<int> Group::* side) {
            if (((traits & Id) != 0 && object.id.empty()) || ((traits & Place) != 0 && !object.at)) {
                return;
            }
            const std::string key =
                objectKey({(traits & Name) != 0 ? object.name : "", (traits & Id) != 0 ? object.id : "",
                           (traits & Place) != 0 ? object.at : Cell()});
            const auto [found, isNew] = indices.emplace(key, groups.size());
            Group& group = isNew ? groups.emplace_back() : groups[found->second];
            group.hasMatched = group.hasMatched || isMatched;
            if (!isMatched) {
                (group.*side).push_back(index);
            }
        };
        for (int index = 0; index < std::ssize(before_); ++index) {
            add(before_[index], index, isTaken_[index], &Group::before);
        }
        for (int index = 0; index < std::ssize(after_); ++index) {
            add(after_[index], index, matches_[index].index >= 0, &Group::after);
        }
        return groups;
    }

    void pair(int before, int after, bool isGuess = false) {
        matches_[after] = {before, isGuess};
        isTaken_[before] = true;
    }

    void pairInOrder(unsigned traits) {
        for (const Group& group : groupsBy(traits)) {
            for (std::size_t index = 0; index < std::min(group.before.size(), group.after.size()); ++index) {
                pair(group.before[index], group.after[index]);
            }
        }
    }

    void pairUnique(unsigned traits) {
        for (const Group& group : groupsBy(traits)) {
            if (group.before.size() == 1 && group.after.size() == 1 && !group.hasMatched) {
                pair(group.before[0], group.after[0]);
            }
        }
    }

    std::int64_t squaredDistance(int before, int after) const {
        if (!before_[before].at || !after_[after].at) {
            return INT64_MAX;
        }
        const Cell apart = *before_[before].at - *after_[after].at;
        return std::int64_t{apart.x} * apart.x + std::int64_t{apart.y} * apart.y;
    }

    /// With `withoutIds`, only objects of which one side has no id: two ids that differ mean two objects.
    void pairNearest(unsigned traits, bool withoutIds) {
        for (Group& group : groupsBy(traits)) {
            const auto hadId = [this](int index) { return !before_[index].id.empty(); };
            const auto hasId = [this](int index) { return !after_[index].id.empty(); };
            if (withoutIds && std::ranges::any_of(group.before, hadId) && std::ranges::any_of(group.after, hasId)) {
                std::erase_if(group.before, hadId);
            }
            // Those with no known place take what is left.
            std::ranges::stable_partition(group.before, [this](int index) { return before_[index].at.has_value(); });
            const bool isGuess = group.before.size() + group.after.size() > 2;
            const bool hasShrunk = group.after.size() < group.before.size();
            std::vector<int>& choices = hasShrunk ? group.before : group.after;
            for (const int chooser : hasShrunk ? group.after : group.before) {
                const auto sides = [&](int choice) {
                    return hasShrunk ? std::pair(choice, chooser) : std::pair(chooser, choice);
                };
                const auto nearest = std::ranges::min_element(choices, {}, [&](int choice) {
                    return squaredDistance(sides(choice).first, sides(choice).second);
                });
                pair(sides(*nearest).first, sides(*nearest).second, isGuess);
                choices.erase(nearest);
            }
        }
    }

    std::span<const SourceObject> before_;
    std::span<const SourceObject> after_;
    std::vector<ObjectMatch> matches_;
    std::vector<bool> isTaken_;
};

} // namespace

std::string formOf(const Marker& marker) {
    return std::to_string(marker.size.x) + "x" + std::to_string(marker.size.y) + " " + nameOf(marker.kind) + " " +
           nameOf(marker.reach);
}

SourceObject objectOfMarker(const Marker& marker) {
    return {marker.name, marker.object ? marker.object->id : "", marker.at, formOf(marker)};
}

std::string objectKey(const SourceObject& object, int copy) {
    if (!object.at) {
        return object.name;
    }
    const std::string id = QByteArray::fromStdString(object.id).toPercentEncoding().toStdString();
    return object.name + " (" + (id.empty() ? "" : "id " + id + " ") + "at " + std::to_string(object.at->x) + "," +
           std::to_string(object.at->y) + (object.form.empty() ? "" : " as " + object.form) + ")" +
           (copy > 1 ? " " + std::to_string(copy) : "");
}

SourceObject objectOfKey(const std::string& key) {
    static const QRegularExpression form(
        R"(\A(.*) \((?:id ([^ ()]+) )?at (\d{1,4}),(\d{1,4})(?: as ([^()]+))?\)(?: \d+)?\z)",
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = form.match(QString::fromStdString(key));
    if (!parts.hasMatch()) {
        return {key};
    }
    return {parts.captured(1).toStdString(), QByteArray::fromPercentEncoding(parts.captured(2).toUtf8()).toStdString(),
            Cell{parts.captured(3).toInt(), parts.captured(4).toInt()}, parts.captured(5).toStdString()};
}

std::vector<ObjectMatch> matchObjects(std::span<const SourceObject> before, std::span<const SourceObject> after) {
    return ObjectMatcher(before, after).match();
}

} // namespace navkiln
