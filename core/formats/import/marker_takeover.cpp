#include "core/formats/import/marker_takeover.h"

#include "core/formats/text.h"
#include "core/level/edits/references.h"
#include "core/level/entries.h"
#include "core/level/objects.h"

#include <iterator>

namespace navkiln {
namespace {

std::map<std::string, std::size_t> markerIndices(const Level& level) {
    std::map<std::string, std::size_t> indices;
    for (const Marker& marker : level.markers) {
        indices.emplace(marker.name, indices.size());
    }
    return indices;
}

/// "Guard" for "Guard-2".
std::string withoutNumber(const std::string& name) {
    const std::size_t dash = name.rfind('-');
    return dash != std::string::npos && parseInteger(name.substr(dash + 1)) ? name.substr(0, dash) : name;
}

} // namespace

MarkerTakeover::MarkerTakeover(const Level& own, const Level& fresh)
    : fresh_(fresh), keys_(fresh.markers.size()), objects_(fresh.markers.size()) {
    const auto indices = markerIndices(fresh);
    for (const auto& [key, name] : fresh.source->markers) {
        keys_[indices.at(name)] = key;
        objects_[indices.at(name)] = objectOfKey(key);
    }
    recall(own);
}

void MarkerTakeover::recall(const Level& own) {
    const Source& record = *own.source;
    const bool isSameMap =
        !record.hash.empty() && record.hash == fresh_.source->hash && own.grid.bounds() == fresh_.grid.bounds();
    const auto indices = markerIndices(own);
    const auto freshIndices = markerIndices(fresh_);
    std::set<std::string> objectNames;
    std::ranges::transform(objects_, std::inserter(objectNames, objectNames.end()), &SourceObject::name);
    for (const auto& [key, name] : record.markers) {
        const auto index = indices.find(name);
        const auto at = index != indices.end() ? std::optional(own.markers[index->second].at) : std::nullopt;
        SourceObject object = objectOfKey(key);
        // A key that is a name alone has a number where the name repeats. It means the same object while the map is
        // unchanged; after that, only its marker's place tells which.
        if (!object.at && isSameMap && freshIndices.contains(key)) {
            object = objects_[freshIndices.at(key)];
        }
        histories_.push_back({name, at, object.at && at && *object.at != *at, !object.at});
        if (!object.at) {
            const bool isNumbered = !objectNames.contains(key) && record.markers.contains(withoutNumber(key));
            object = {isNumbered ? withoutNumber(key) : key, "", at};
        }
        oldObjects_.push_back(std::move(object));
    }
}

Level MarkerTakeover::freshWithKnownMarkers() const {
    std::map<std::string, int> namesakes;
    for (const auto* objects : {&oldObjects_, &objects_}) {
        std::ranges::for_each(*objects, [&](const SourceObject& object) { ++namesakes[object.name]; });
    }
    Level known = fresh_;
    known.markers.clear();
    const std::vector<ObjectMatch> matches = matchObjects(oldObjects_, objects_);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const auto [oldIndex, isGuess] = matches[index];
        const SourceObject& object = objects_[index];
        if (oldIndex >= 0 && !isGuess && histories_[oldIndex].at &&
            (namesakes[object.name] <= 2 || (!object.id.empty() && object.id == oldObjects_[oldIndex].id))) {
            known.markers.emplace_back(fresh_.markers[index]).name = histories_[oldIndex].marker;
        }
    }
    return known;
}

std::vector<EntryRef> MarkerTakeover::apply(Level& level, Cell shift, std::vector<std::string>& notes) {
    for (std::size_t index = 0; index < oldObjects_.size(); ++index) {
        for (std::optional<Cell>* place : {&oldObjects_[index].at, &histories_[index].at}) {
            *place = *place ? std::optional(**place + shift) : std::nullopt;
        }
        takenNames_.insert(histories_[index].marker);
    }
    const auto indices = markerIndices(level);
    std::ranges::transform(level.markers, std::inserter(takenNames_, takenNames_.end()), &Marker::name);

    const std::vector<ObjectMatch> matches = matchObjects(oldObjects_, objects_);
    std::map<std::string, std::string> record;
    std::set<std::string> claimed;
    std::vector<Marker> added;
    for (int index = 0; index < std::ssize(matches); ++index) {
        const auto [oldIndex, isGuess] = matches[index];
        std::string& name = record[keys_[index]] = oldIndex >= 0 ? histories_[oldIndex].marker : "";
        if (oldIndex >= 0 && name.empty()) {
            continue;
        }
        const bool isNew = oldIndex < 0 || !claimed.insert(name).second;
        if (!isNew && indices.contains(name)) {
            Marker& kept = level.markers[indices.at(name)];
            update(level, kept, index, oldIndex);
            name = kept.name;
        } else {
            name = isNew ? takeFreeName(fresh_.markers[index].name, objects_[index].name) : name;
            added.emplace_back(fresh_.markers[index]).name = name;
            // An export of another level may bring a marker whose class or layer this one lacks.
            added.back().className =
                findNamed(level.classes, added.back().className) != nullptr ? added.back().className : "";
            if (const std::string& layer = added.back().layer;
                !findNamed(level.objectLayers, layer) && !findNamed(fresh_.objectLayers, layer)) {
                added.back().layer.clear();
            }
        }
        if (isGuess) {
            guessed_.push_back({Section::Markers, name});
        }
    }
    removeGone(level, claimed, notes);
    level.source->markers.clear();
    if (!newNames_.empty()) {
        redirectReferences(level, Section::Markers, newNames_);
    }
    std::ranges::move(added, std::back_inserter(level.markers));
    level.source->markers = std::move(record);
    report(notes);
    return movedBack_;
}

std::string MarkerTakeover::takeFreeName(const std::string& wanted, const std::string& stem) {
    std::string name = wanted;
    while (!takenNames_.insert(name).second) {
        name = stem + "-" + std::to_string(++lastNumbers_.try_emplace(stem, 1).first->second);
    }
    return name;
}

void MarkerTakeover::update(const Level& level, Marker& kept, int freshIndex, int oldIndex) {
    const Marker& marker = fresh_.markers[freshIndex];
    const History& history = histories_[oldIndex];
    const EntryRef entry{Section::Markers, kept.name};
    if (kept.at != marker.at && (history.isMoved || history.mayBeMoved)) {
        (history.isMoved ? movedBack_ : perhapsMovedBack_).push_back(entry);
    }
    kept.at = marker.at;
    if (kept.object && marker.object && kept.layer == kept.object->layer &&
        findNamed(fresh_.objectLayers, marker.layer) != nullptr) {
        kept.layer = marker.layer;
    }
    kept.object = marker.object;
    kept.sprite = marker.sprite ? marker.sprite : kept.sprite;
    if (findNamed(level.classes, marker.className) != nullptr) {
        kept.className = marker.className;
    }
    // What the source has not changed stays as the designer has it. A level of the first release did not record it.
    const std::string& oldForm = oldObjects_[oldIndex].form;
    const std::string& form = objects_[freshIndex].form;
    const std::size_t afterSize = form.find(' ');
    if (!oldForm.starts_with(form.substr(0, afterSize + 1))) {
        kept.size = marker.size;
    }
    if (oldForm.empty() ? kept.kind == MarkerKind::Point : !oldForm.ends_with(form.substr(afterSize))) {
        std::tie(kept.kind, kept.key, kept.reach) = std::tie(marker.kind, marker.key, marker.reach);
    }
    if (const Property properties = withFieldsFromText(level, kept, marker.properties);
        !marker.properties.absent() && properties != kept.properties) {
        if (!kept.properties.absent()) {
            rewritten_.push_back(entry);
        }
        kept.properties = properties;
    }

    // A new name in the source replaces only what the old one gave.
    const std::string& oldName = oldObjects_[oldIndex].name;
    if (objects_[freshIndex].name == oldName) {
        return;
    }

    if (kept.name == oldName || withoutNumber(kept.name) == oldName) {
        kept.name = newNames_[entry.name] = takeFreeName(marker.name, objects_[freshIndex].name);
        renamed_.push_back(entry);
    }
}

void MarkerTakeover::removeGone(Level& level, const std::set<std::string>& claimed, std::vector<std::string>& notes) {
    const std::set<std::string> used = markersInUse(level);
    std::set<std::string> gone;
    for (const History& history : histories_) {
        if (!claimed.contains(history.marker)) {
            gone.insert(history.marker);
        }
    }
    for (const Marker& marker : level.markers) {
        if (gone.contains(marker.name) && used.contains(marker.name)) {
            notes.push_back("The marker " + shown(marker.name) +
                            " is no longer in the source. It is kept, because the level uses it.");
        } else if (gone.contains(marker.name)) {
            newNames_[marker.name] = "";
            removed_.push_back({Section::Markers, marker.name});
        }
    }
    std::erase_if(level.markers,
                  [&](const Marker& marker) { return gone.contains(marker.name) && !used.contains(marker.name); });
}

void MarkerTakeover::report(std::vector<std::string>& notes) const {
    const auto note = [&](const std::vector<EntryRef>& entries, const char* before, const char* after) {
        if (!entries.empty()) {
            notes.push_back(before + entriesText(entries) + after);
        }
    };
    note(perhapsMovedBack_, "The source's places are taken for ",
         ". The last import did not record them, so a move made in Navkiln may be undone.");
    note(guessed_, "No id tells the source's objects apart for ", "; each takes the nearest of its name.");
    note(renamed_, "The source has renamed ", ", and the level follows.");
    note(rewritten_, "The source's properties replace those of ", ".");
    note(removed_, "The source no longer has ", ", so neither does the level.");
}

} // namespace navkiln
