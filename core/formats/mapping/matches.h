#pragma once

#include "core/formats/mapping/rule.h"
#include "core/formats/mapping/source_map.h"

#include <set>

namespace navkiln {

/// A tile or value of one layer, or an object.
struct Thing {
    const FeatureLayer* layer = nullptr;
    const Traits* layerTraits = nullptr; ///< Null on a map that is only rows of cells.
    const Traits* traits = nullptr;
    FeatureId feature = 0;
    const MapObject* object = nullptr;
    std::size_t cellCount = 1;    ///< That a feature lies on.
    bool isGroundDecided = false; ///< By a rule.
    bool isMarkerDecided = false;

    /// For a note: `the object "gate"`.
    std::string text() const;
};

struct Match {
    std::size_t thing = 0;
    const Rule* rule = nullptr; ///< The rule or case whose effects apply.
    Captures captures;
};

/// What each rule of a mapping selects on a map.
class Matches {
public:
    /// Both must outlive this. Throws RuleError.
    Matches(const SourceMap& source, std::span<const Rule> rules);

    /// From the lowest layer up. Objects are in their file's order.
    const std::vector<Thing>& things() const { return things_; }
    /// For each rule, in the order of things().
    const std::vector<std::vector<Match>>& byRule() const { return byRule_; }

    /// An effect's text with its variables filled in. Those that have no value are empty, and are added to `missing`.
    QString filled(const QString& text, const Match& match, QStringList* missing = nullptr);
    /// Whether a rule has tested or used a property, or has selected a class.
    bool wasRead(const QString& name) const { return read_.contains(name.toLower()); }

private:
    void addThings(const FeatureLayer& layer);
    bool selects(const Selector& selector, const Thing& thing, Captures& captures);
    bool passes(const PropertyTest& test, const Thing& thing, Captures* captures);
    bool hasLabel(const Pattern& pattern, const Traits& traits, Captures& captures, bool withName);
    void match(const Rule& rule, std::size_t thing, Captures captures, std::vector<Match>& found);

    const SourceMap& source_;
    std::vector<Thing> things_;
    std::vector<std::vector<Match>> byRule_;
    std::set<QString> read_;
};

} // namespace navkiln
