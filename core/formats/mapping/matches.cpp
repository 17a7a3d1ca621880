#include "core/formats/mapping/matches.h"

namespace navkiln {

std::string Thing::text() const {
    const QString& label = traits->name.isEmpty() && !traits->classes.empty() ? traits->classes.front() : traits->name;
    return object == nullptr ? shown(label.toStdString())
                             : "the object " + (label.isEmpty() ? object->id : shown(label.toStdString()));
}

Matches::Matches(const SourceMap& source, std::span<const Rule> rules) : source_(source) {
    std::ranges::for_each(source.featureLayers, [this](const FeatureLayer& layer) { addThings(layer); });
    for (const Rule& rule : rules) {
        std::vector<Match>& found = byRule_.emplace_back();
        for (std::size_t thing = 0; thing < things_.size(); ++thing) {
            match(rule, thing, {}, found);
        }
        for (const Match& each : found) {
            things_[each.thing].isGroundDecided |= each.rule->effects.decidesGround();
            things_[each.thing].isMarkerDecided = true;
        }
    }
}

void Matches::addThings(const FeatureLayer& layer) {
    const Traits* layerTraits = layer.background != 0 ? &source_.feature(layer.background).traits : nullptr;
    std::vector<std::size_t> counts(source_.features.size() + 1);
    std::vector<FeatureId> row(layer.features.width());
    for (int y = 0; y < layer.features.height(); ++y) {
        layer.features.read({0, y}, row);
        std::ranges::for_each(row, [&](FeatureId id) { ++counts[id]; });
    }
    for (FeatureId id = 1; id < counts.size(); ++id) {
        if (counts[id] > 0) {
            things_.push_back({&layer, layerTraits, &source_.feature(id).traits, id, nullptr, counts[id]});
        }
    }
    for (const MapObject& object : layer.objects) {
        things_.push_back({&layer, layerTraits, &object.traits, 0, &object, 1, object.own.has_value()});
    }
}

bool Matches::hasLabel(const Pattern& pattern, const Traits& traits, Captures& captures, bool withName) {
    for (const QString& className : traits.classes) {
        if (pattern.matches(className, &captures)) {
            // A pattern for anything has read no class.
            read_.insert(pattern.matches({}) ? QString() : className.toLower());
            return true;
        }
    }
    return withName ? pattern.matches(traits.name, &captures)
                    : traits.classes.empty() && pattern.matches({}, &captures);
}

bool Matches::passes(const PropertyTest& test, const Thing& thing, Captures* captures) {
    for (const Traits* traits : {thing.traits, thing.layerTraits}) {
        bool hasName = false;
        for (const auto& [name, value] : traits != nullptr ? traits->properties : thing.traits->properties) {
            if (test.name.matches(name, captures)) {
                read_.insert(name.toLower());
                hasName = true;
                if (test.value.matches(value, captures)) {
                    return true;
                }
            }
        }
        if (hasName) {
            return false;
        } // Its own value hides the layer's.
    }
    return false;
}

bool Matches::selects(const Selector& selector, const Thing& thing, Captures& captures) {
    const bool isTile = thing.object == nullptr && source_.feature(thing.feature).key.kind == FeatureKind::Tiles;
    const std::optional<Pattern>& own = thing.object != nullptr ? selector.object
                                        : isTile                ? selector.tile
                                                                : selector.value;
    if ((!own && (selector.tile || selector.value || selector.object)) ||
        (thing.object != nullptr && thing.object->own) ||
        selector.visible.value_or(thing.layer->isVisible) != thing.layer->isVisible) {
        return false;
    }
    return (!selector.layer ||
            (thing.layerTraits != nullptr && hasLabel(*selector.layer, *thing.layerTraits, captures, true))) &&
           (!own || hasLabel(*own, *thing.traits, captures, true)) &&
           (!selector.name || selector.name->matches(thing.traits->name, &captures)) &&
           (!selector.className || hasLabel(*selector.className, *thing.traits, captures, false)) &&
           std::ranges::all_of(selector.where,
                               [&](const PropertyTest& test) { return passes(test, thing, &captures); }) &&
           std::ranges::none_of(selector.unless,
                                [&](const PropertyTest& test) { return passes(test, thing, nullptr); });
}

void Matches::match(const Rule& rule, std::size_t thing, Captures captures, std::vector<Match>& found) {
    if (!selects(rule.selector, things_[thing], captures)) {
        return;
    }
    const auto apply = [&](const Captures& known) {
        const std::size_t before = found.size();
        for (auto each = rule.cases.begin(); each != rule.cases.end() && found.size() == before; ++each) {
            match(*each, thing, known, found);
        }
        if (rule.cases.empty()) {
            found.push_back({thing, &rule, known});
        }
    };
    if (rule.selector.each.empty()) {
        apply(captures);
    }
    for (const PropertyTest& test : rule.selector.each) {
        for (const auto& [name, value] : things_[thing].traits->properties) {
            if (Captures own = captures; test.name.matches(name, &own) && test.value.matches(value, &own)) {
                read_.insert(name.toLower());
                own.insert({{"property", name}, {"value", value}});
                apply(own);
            }
        }
    }
}

QString Matches::filled(const QString& text, const Match& match, QStringList* missing) {
    static const QRegularExpression variable(R"(\$(?:\{([^}]*)\}|(\w+)|\$))",
                                             QRegularExpression::UseUnicodePropertiesOption);
    const Thing& thing = things_[match.thing];
    const auto valueOf = [&](const QString& name) {
        if (const auto captured = match.captures.find(name); captured != match.captures.end()) {
            return captured->second;
        }
        for (const Traits* traits : {thing.traits, thing.layerTraits}) {
            if (const QString* value = traits != nullptr ? traits->property(name) : nullptr) {
                read_.insert(name.toLower());
                return *value;
            }
        }
        const Captures own{{"name", thing.traits->name},
                           {"class", thing.traits->classes.value(0)},
                           {"layer", thing.layerTraits != nullptr ? thing.layerTraits->name : QString()},
                           {"id", QString::fromStdString(thing.object != nullptr ? thing.object->id : "")},
                           {"this_map", QString::fromStdString(source_.nameInWorld)},
                           {"", "$"}};
        if (!own.contains(name) && missing != nullptr) {
            *missing << name;
        }
        return own.contains(name) ? own.at(name) : QString();
    };
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& use : variable.globalMatch(text)) {
        result += text.mid(done, use.capturedStart() - done) + valueOf(use.captured(1) + use.captured(2));
        done = use.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace navkiln
