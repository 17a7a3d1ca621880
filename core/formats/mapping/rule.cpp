#include "core/formats/mapping/rule.h"

namespace navkiln {
namespace {

using yaml::Record;
using yaml::Value;

/// A list is its items between commas.
QString ruleText(const Value& value) {
    QStringList items;
    for (const Value& item : value.list()) {
        items << QString::fromStdString(item.text());
    }
    return items.join(',');
}

void readText(const Record& record, const char* key, RuleText& text) {
    if (const auto value = record.find(key)) {
        text = ruleText(*value);
    }
}

void readFlag(const Record& record, const char* key, bool& flag) {
    if (const auto value = record.find(key)) {
        flag = value->boolean();
    }
}

template <typename Enum>
std::optional<Enum> choiceIn(const Record& record, const char* key, std::optional<Enum> otherwise) {
    const std::vector<std::string_view> words(Spelling<Enum>::names.begin(), Spelling<Enum>::names.end());
    const auto value = record.find(key);
    return value ? parseName<Enum>(value->choice(words)) : otherwise;
}

std::vector<PropertyTest> propertyTests(const std::optional<Value>& tests) {
    std::vector<PropertyTest> read;
    for (const auto& [name, line, value] : tests ? tests->entries("property") : std::vector<Value::Entry>()) {
        yaml::Node key = yaml::quoted(name);
        key.line = line;
        if (value.node().kind == yaml::Kind::Null) {
            value.fail(R"(needs a pattern: "*" for any value, or "" for an empty one)");
        }
        read.push_back({Pattern({key, "the name of " + value.subject()}), Pattern(value)});
    }
    return read;
}

Selector readSelector(const Record& rule, const Value& whole) {
    const auto pattern = [&](const char* key) {
        return rule.find(key) ? std::optional(Pattern(rule[key])) : std::nullopt;
    };
    Selector selector{pattern("layer"),
                      pattern("tile"),
                      pattern("value"),
                      pattern("object"),
                      pattern("name"),
                      pattern("class"),
                      rule.find("visible") ? std::optional(rule["visible"].boolean()) : std::nullopt,
                      propertyTests(rule.find("where")),
                      propertyTests(rule.find("unless")),
                      propertyTests(rule.find("each"))};
    if (std::ranges::count(std::array{!selector.tile, !selector.value, !selector.object}, false) > 1) {
        whole.fail("has more than one of `tile`, `value` and `object`; write a rule for each");
    }
    return selector;
}

PortalEffect readPortal(const Value& value) {
    const Record record(
        value, {"level", "at", "pixels", "marker", "reference", "forced", "anywhere", "aligned", "cost", "key"});
    PortalEffect portal;
    for (const auto& [key, text] : {std::pair("level", &portal.level),
                                    {"marker", &portal.marker},
                                    {"reference", &portal.reference},
                                    {"cost", &portal.cost},
                                    {"key", &portal.key}}) {
        readText(record, key, *text);
    }
    for (const auto& [key, numbers] : {std::pair("at", &portal.at), {"pixels", &portal.pixels}}) {
        for (const Value& number : record.find(key) ? record[key].list() : std::vector<Value>()) {
            numbers->push_back(ruleText(number));
        }
    }
    readFlag(record, "forced", portal.isForced);
    readFlag(record, "anywhere", portal.isAnywhere);
    readFlag(record, "aligned", portal.isAligned);
    if (std::ranges::count(std::array{portal.at.empty(), portal.pixels.empty(), !portal.marker, !portal.reference},
                           false) != 1) {
        value.fail("needs one of `at`, `pixels`, `marker` and `reference`");
    }
    if (portal.isForced && portal.isAnywhere) {
        value.fail("cannot be both `forced` and `anywhere`");
    }
    if (portal.isAligned && portal.isAnywhere) {
        value.fail("cannot be both `aligned` and `anywhere`");
    }
    return portal;
}

Effects readEffects(const Record& rule, Effects effects) {
    for (const auto& [key, text] : {std::pair("terrain", &effects.terrain),
                                    {"cost", &effects.cost},
                                    {"fence", &effects.fence},
                                    {"enter", &effects.enter},
                                    {"exit", &effects.exit},
                                    {"no_enter", &effects.noEnter},
                                    {"no_exit", &effects.noExit},
                                    {"door", &effects.door},
                                    {"key", &effects.key},
                                    {"named", &effects.markerName},
                                    {"except", &effects.except}}) {
        readText(rule, key, *text);
    }
    for (const auto& [key, flag] :
         {std::pair("spends_key", &effects.spendsKey), {"nothing", &effects.isNothing}, {"turns", &effects.turns}}) {
        readFlag(rule, key, *flag);
    }
    effects.marker = choiceIn(rule, "marker", effects.marker);
    effects.reach = choiceIn(rule, "reach", effects.reach);
    effects.cover = choiceIn<Cover>(rule, "cover", effects.cover).value_or(Cover::Centres);
    if (const auto portal = rule.find("portal")) {
        effects.portal = readPortal(*portal);
    }
    return effects.isNothing ? Effects{.isNothing = true} : effects;
}

std::vector<Rule> readList(const Value& list, const Rule* owner, std::size_t& count) {
    if (list.node().kind != yaml::Kind::List) {
        list.failAsNot("a list, with a `-` before each rule");
    }
    std::vector<Rule> rules;
    for (const yaml::Node& node : list.node().items) {
        const Value value(node, owner != nullptr ? "the case" : "the rule");
        if (++count > maxRules) {
            value.fail("is past the limit of " + counted(maxRules, "rule") + " and cases");
        }
        const Record record(value,
                            {"layer",    "tile",    "value",   "object",  "name",  "class",      "visible", "where",
                             "unless",   "each",    "cases",   "terrain", "cost",  "fence",      "enter",   "exit",
                             "no_enter", "no_exit", "turns",   "door",    "key",   "spends_key", "marker",  "named",
                             "reach",    "portal",  "nothing", "cover",   "except"});
        Rule rule{node.line, readSelector(record, value),
                  readEffects(record, owner != nullptr ? owner->effects : Effects())};
        const Selector& selector = rule.selector;
        if (owner == nullptr && !selector.layer && !selector.tile && !selector.value && !selector.object) {
            value.fail(R"(selects nothing; give it a `layer`, `tile`, `value` or `object`, such as tile: "*")");
        }
        if (const auto cases = record.find("cases")) {
            rule.cases = readList(*cases, &rule, count);
        } else if (!rule.effects.decidesMarker()) {
            value.fail("gives nothing; add a `terrain`, `fence`, `enter`, `exit`, `door`, `key`, `marker` or `portal`, "
                       "or say `nothing: true`");
        }
        rules.push_back(std::move(rule));
    }
    return rules;
}

} // namespace

std::vector<Rule> readRules(const Value& list) {
    std::size_t count = 0;
    return readList(list, nullptr, count);
}

} // namespace navkiln
