#pragma once

#include "core/formats/mapping/mapping.h"
#include "core/formats/mapping/matches.h"

namespace navkiln {

/// The source with its level filled in: terrains, cells, fences, markers, doors and portals, and notes on what was
/// decided. Throws EditRefused when the terrains are too many, RuleError and TextError.
SourceMap interpret(const SourceMap& source, const Mapping& mapping);

/// "a (12), b (3) and 5 more": the commonest first.
std::string talliedText(const std::map<std::string, std::size_t>& counts);
/// "The rule at line 4 matched nothing".
std::string idleRulesText(std::span<const int> lines);

/// What the steps of interpret() share.
struct Interpretation {
    const SourceMap& source;
    const Mapping& mapping;
    Matches matches;
    SourceMap result;

    /// Counts something that a note will list. Its `subject` starts the sentence.
    void tally(const std::string& subject, const std::string& item, std::size_t count = 1) {
        tallies[subject][item] += count;
    }
    /// Notes that a rule could not be applied to what it matched.
    void complain(const Match& match, const std::string& complaint);

    /// The cells of the map that an object takes.
    std::vector<Cell> cellsOf(const MapObject& object, Cover cover) const;
    /// The layer whose cells a rule leaves alone; null if it names none. Absent when the map lacks it.
    std::optional<const FeatureLayer*> exceptedLayer(const Match& match);

    std::map<std::string, std::map<std::string, std::size_t>> tallies;
    std::set<const MapObject*> solidObjects;    ///< Those that block, and so make no marker.
    std::set<const FeatureLayer*> groundLayers; ///< Those that gave any ground.
};

/// Gives the level its terrains, cells and fences.
void layGround(Interpretation& work);
/// Gives it its markers, doors and portals.
void makeEntries(Interpretation& work);
/// Adds the notes on guesses, and on what was not read.
void noteDecisions(Interpretation& work);

} // namespace navkiln
