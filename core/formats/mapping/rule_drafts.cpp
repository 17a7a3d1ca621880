#include "core/formats/mapping/rule_drafts.h"

#include "core/formats/mapping/matches.h"
#include "core/formats/mapping/sides.h"
#include "core/formats/yaml/emit.h"
#include "core/text/numbers.h"

namespace navkiln {
namespace {

using Kind = RuleSubject::Kind;
using yaml::Node;

/// A property with more values than this is offered only as a whole.
constexpr std::size_t mostValues = 6;

Node mapOf(std::initializer_list<std::pair<const char*, Node>> members) {
    Node map = yaml::flowMap();
    for (const auto& [key, value] : members) {
        map.add(key, value);
    }
    return map;
}

Node word(const QString& text) {
    return yaml::word(text.toStdString());
}

Node literal(const QString& text) {
    return word(Pattern::literal(text));
}

Node variable(const QString& property) {
    static const QRegularExpression plain(R"(^\w+$)");
    return word(property.contains(plain) ? "$" + property : "${" + property + "}");
}

/// From the names that games usually give the properties of a portal. What is not found is left to be typed.
Node portalOf(const Thing& example) {
    const auto named = [&](const char* pattern) {
        const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
        const auto found = std::ranges::find_if(example.traits->properties,
                                                [&](const auto& each) { return each.first.contains(expression); });
        return found != example.traits->properties.end() ? found->first : QString();
    };
    if (example.object != nullptr && !example.object->references.empty()) {
        return mapOf({{"reference", word(example.object->references.begin()->first)}});
    }
    const QString level = named("map|level|room|scene");
    Node portal = mapOf({{"level", variable(level.isEmpty() ? "level" : level)}});
    if (const QString x = named("x$"), y = named("y$"); !x.isEmpty() && !y.isEmpty()) {
        portal.add("at", yaml::flowList({variable(x), variable(y)}));
    } else {
        const QString marker = named("^to$|target|spawn|entrance|marker");
        portal.add("marker", variable(marker.isEmpty() ? "marker" : marker));
    }
    return portal;
}

struct Found {
    Node selector;
    const Thing* example = nullptr;
    QString property; ///< Whose value the effects can use.
    std::size_t count = 0;
};

std::vector<RuleDraft> draftsOf(const Found& found, Topology topology) {
    std::vector<RuleDraft> drafts;
    const auto offer = [&](const QString& title, std::initializer_list<std::pair<const char*, Node>> effects) {
        Node rule = found.selector;
        for (const auto& [key, value] : effects) {
            rule.add(key, value);
        }
        drafts.push_back({title, yaml::flowText(rule)});
    };
    const Node yes = yaml::plain("true");
    if (!found.property.isEmpty()) {
        const QString& value = found.example->traits->properties.at(found.property);
        if (sidesNamed(topology, value)) {
            offer("Entered only from these sides", {{"enter", variable(found.property)}});
            offer("Left only by these sides", {{"exit", variable(found.property)}});
            offer("Fenced on these sides", {{"fence", variable(found.property)}});
        }
        if (parseNumber(value.toStdString())) {
            offer("Costs this much", {{"cost", variable(found.property)}});
        } else {
            offer("The terrain of this name", {{"terrain", variable(found.property)}});
            offer("A door that needs this key", {{"door", yes}, {"key", variable(found.property)}});
            offer("This key", {{"key", variable(found.property)}});
        }
    }
    for (const QString terrain : {"Wall", "Floor", "Water", "Road", "Mud"}) {
        offer(terrain, {{"terrain", word(terrain.toLower())}});
    }
    offer("Fence", {{"fence", yes}});
    offer("Door", {{"door", yes}});
    offer("Portal", {{"portal", portalOf(*found.example)}});
    offer("Spawn", {{"marker", word("spawn")}});
    offer("Goal", {{"marker", word("goal")}});
    offer("Must be reached from beside", {{"reach", word("beside")}});
    offer("Nothing", {{"nothing", yes}});
    return drafts;
}

} // namespace

std::vector<RuleSubject> ruleSubjectsOf(const SourceMap& source) {
    const Matches matches(source, {});
    std::map<std::pair<Kind, QString>, Found> all;
    std::map<std::pair<Kind, QString>, std::set<QString>> valueLabels;
    for (const Thing& thing : matches.things()) {
        const bool isObject = thing.object != nullptr;
        const char* key = isObject ? "object" : source.feature(thing.feature).tile.empty() ? "value" : "tile";
        const auto add = [&](Kind kind, const QString& label, const Node& selector, const QString& property = {}) {
            all.try_emplace({kind, label}, selector, &thing, property).first->second.count += thing.cellCount;
        };
        if (thing.layerTraits != nullptr) {
            add(Kind::Layer, thing.layerTraits->name, mapOf({{"layer", literal(thing.layerTraits->name)}}));
        }
        for (const QString& name : thing.traits->classes) {
            add(isObject ? Kind::ObjectClass : Kind::TileClass, name,
                mapOf({{key, word("*")}, {"class", literal(name)}}));
        }
        const Kind kind = isObject ? Kind::ObjectProperty : Kind::TileProperty;
        for (const auto& [name, value] : thing.traits->properties) {

            const auto selector = [&](const Node& wanted) {
                Node where = yaml::flowMap();
                where.add(literal(name), wanted);
                return mapOf({{key, word("*")}, {"where", where}});
            };
            add(kind, name, selector(word("*")), name);
            add(kind, name + " = " + value, selector(literal(value)));
            valueLabels[{kind, name}].insert(name + " = " + value);
        }
    }
    for (const auto& [property, labels] : valueLabels) {
        for (const QString& label : labels.size() > mostValues ? labels : std::set<QString>()) {
            all.erase({property.first, label});
        }
    }
    std::vector<RuleSubject> subjects;
    subjects.reserve(all.size());
    for (const auto& [key, found] : all) {
        subjects.push_back({key.first, key.second, found.count, draftsOf(found, source.level.grid.topology)});
    }
    return subjects;
}

} // namespace navkiln
