#include "core/formats/mapping/interpreter.h"

namespace navkiln {
namespace {

void tallyUnread(Interpretation& work, const Traits& traits, const std::string& owners, std::size_t count) {
    static const QRegularExpression number(R"(\d+$)");
    std::set<QString> names;
    for (const auto& [name, value] : traits.properties) {
        if (!isKnownProperty(name) && !work.matches.wasRead(name) && !name.startsWith("navkiln", Qt::CaseInsensitive)) {
            names.insert(QString(name).replace(number, "*"));
        }
    }
    for (const QString& name : names) {
        work.tally("Properties of " + owners + " that were not read", shown(name.toStdString()), count);
    }
}

void tallyUnread(Interpretation& work) {
    for (const Thing& thing : work.matches.things()) {
        const Feature* feature = thing.object == nullptr ? &work.source.feature(thing.feature) : nullptr;
        // Any other object keeps its properties on its marker.
        if (feature != nullptr || work.solidObjects.contains(thing.object)) {
            tallyUnread(work, *thing.traits, feature != nullptr ? "tiles" : "solid objects", thing.cellCount);
        }
        for (const QString& name : feature != nullptr && !feature->tile.empty() && !thing.isMarkerDecided &&
                                           terrainOf(*feature, work.mapping).empty()
                                       ? thing.traits->classes
                                       : QStringList()) {
            work.tally("Classes and tags of tiles that were not read", shown(name.toStdString()), thing.cellCount);
        }
        if (feature != nullptr && thing.layerTraits != nullptr && !thing.isMarkerDecided &&
            !work.groundLayers.contains(thing.layer)) {
            if (!thing.layer->isVisible || feature->tile.empty()) {
                work.tally(feature->tile.empty() ? "Layers of values that gave no terrain"
                                                 : "Hidden layers that gave no terrain",
                           shown(thing.layerTraits->name.toStdString()), thing.cellCount);
            }
        }
    }
    for (const Feature& feature : work.source.features) {
        if (feature.key.kind == FeatureKind::Layers) {
            tallyUnread(work, feature.traits, "layers", 1);
        }
    }
}

void noteIdleMapping(Interpretation& work) {
    std::vector<int>& lines = work.result.decisions.idleRules;
    for (std::size_t index = 0; index < work.mapping.rules.size(); ++index) {
        if (work.matches.byRule()[index].empty()) {
            lines.push_back(work.mapping.rules[index].line);
        }
    }
    if (!lines.empty()) {
        work.result.remark(idleRulesText(lines) + " in this map.");
    }
    std::set<FeatureKey> present{restFeature};
    for (const Feature& feature : work.source.features) {
        present.insert(feature.key);
    }
    std::vector<std::string> idle;
    for (const auto& [key, terrain] : work.mapping.features) {
        if (!present.contains(key)) {
            idle.push_back(key.name);
        }
    }
    if (!idle.empty()) {
        work.result.remark("The mapping names " + nameList(idle) + ", which this map does not have.");
    }
}

/// Hidden layers are the likeliest to hold walls, then shapes, then layers that leave room to walk.
void noteNoWalls(Interpretation& work) {
    const Level& level = work.result.level;
    if (!level.fences.empty() || std::ranges::any_of(level.cells.flattened(), [&](std::uint8_t terrain) {
            return level.terrains[terrain].cost == blockedCost;
        })) {
        return;
    }
    std::map<const FeatureLayer*, std::size_t> filled;
    for (const Thing& thing : work.matches.things()) {
        filled[thing.layer] += thing.object == nullptr || !thing.object->outline.empty() ? thing.cellCount : 0;
    }
    std::multimap<int, std::string> ranked;
    for (const auto& [layer, count] : filled) {
        if (layer->background != 0 && count > 0 && (count < level.grid.cellCount() || !layer->isVisible)) {
            ranked.emplace(!layer->isVisible         ? 0
                           : !layer->objects.empty() ? 1
                                                     : 2,
                           work.source.feature(layer->background).key.name);
        }
    }
    std::vector<std::string> likely;
    for (const auto& [rank, name] : ranked) {
        likely.resize(likely.size() + (std::ranges::count(likely, name) == 0 ? 1 : 0), name);
    }
    work.result.notes.insert(
        work.result.notes.begin(),
        "Nothing on this map blocks. " +
            (likely.empty()
                 ? "If it has walls,"
                 : "If its walls are in " + std::string(likely.size() > 1 ? "one of " : "") + nameList(likely) + ",") +
            " say so in a mapping.");
    work.result.decisions.cautions.push_back(work.result.notes.front());
}

} // namespace

std::string talliedText(const std::map<std::string, std::size_t>& counts) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater<>(), &std::pair<std::string, std::size_t>::second);
    std::vector<std::string> items;
    for (const auto& [item, count] : std::span(sorted).first(std::min(sorted.size(), mostListed))) {
        items.push_back(item + " (" + std::to_string(count) + ")");
    }
    if (sorted.size() > mostListed) {
        items.push_back(std::to_string(sorted.size() - mostListed) + " more");
    }
    return listText(items);
}

std::string idleRulesText(std::span<const int> lines) {
    std::vector<std::string> numbers;
    std::ranges::transform(lines, std::back_inserter(numbers), [](int line) { return std::to_string(line); });
    return (lines.size() == 1 ? "The rule at line " : "The rules at lines ") + listText(numbers) + " matched nothing";
}

void noteDecisions(Interpretation& work) {
    tallyUnread(work);
    for (const auto& [subject, counts] : work.tallies) {
        work.result.remark(subject + ": " + talliedText(counts) + ".");
    }
    work.result.decisions.tallies = work.tallies;
    noteIdleMapping(work);
    if (!work.source.exported) {
        noteNoWalls(work);
    }
}

} // namespace navkiln
