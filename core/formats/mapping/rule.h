#pragma once

#include "core/formats/mapping/pattern.h"
#include "core/level/level.h"

// A rule of a mapping, as docs/mapping.md describes it. Text in an effect may hold variables such as `$dest_map`.

namespace navkiln {

struct PropertyTest {
    Pattern name;
    Pattern value;
};

/// What a rule selects. All that is given must hold.
struct Selector {
    std::optional<Pattern> layer;
    std::optional<Pattern> tile;
    std::optional<Pattern> value;
    std::optional<Pattern> object;
    std::optional<Pattern> name;
    std::optional<Pattern> className;
    std::optional<bool> visible;
    std::vector<PropertyTest> where;
    std::vector<PropertyTest> unless;
    std::vector<PropertyTest> each; ///< The rule applies once for each property that passes one.
};

/// Which cells an object takes, or a tile.
enum class Cover { Centres, Touched, Rounded, Truncated, Shapes };
template <>
struct Spelling<Cover> {
    static constexpr std::array names{"centres", "touched", "rounded", "truncated", "shapes"};
};

/// Absent where the rule does not say.
using RuleText = std::optional<QString>;

struct PortalEffect {
    RuleText level;
    std::vector<QString> at;     ///< Two numbers, or one text that holds both.
    std::vector<QString> pixels; ///< Likewise.
    RuleText marker;
    RuleText reference; ///< The name of a property.
    RuleText cost;
    RuleText key;
    bool isForced = false;
    bool isAnywhere = false;
    bool isAligned = false; ///< One arrives as far from the destination's corner as one was from the portal's.
};

struct Effects {
    RuleText terrain;
    RuleText cost;
    RuleText fence;
    RuleText enter;
    RuleText exit;
    RuleText noEnter;
    RuleText noExit;
    RuleText door;
    RuleText key;
    RuleText markerName;
    RuleText except; ///< The name of a layer. The cells that it has anything on are left alone.
    std::optional<MarkerKind> marker;
    std::optional<MarkerReach> reach;
    std::optional<PortalEffect> portal;
    bool spendsKey = false;
    bool isNothing = false;
    bool turns = false; ///< Sides flip and turn with their tile.
    Cover cover = Cover::Centres;

    bool hasSides() const { return enter || exit || noEnter || noExit; }
    /// Beside a door or a portal, `key` is the one that they need.
    bool givesKey() const { return key && !door && !portal; }
    bool hasMarker() const { return marker || markerName || reach || givesKey(); }
    /// Whether it takes the place of the collision, and of the marker, that Navkiln would read by itself.
    bool decidesGround() const { return isNothing || terrain || cost || fence || hasSides() || door || portal; }
    bool decidesMarker() const { return decidesGround() || hasMarker(); }
};

struct Rule {
    int line = 0;
    Selector selector;
    Effects effects;
    std::vector<Rule> cases; ///< The first that fits applies. Each has this rule's effects where it gives none.
};

constexpr std::size_t maxRules = 1000;

/// Throws TextError.
std::vector<Rule> readRules(const yaml::Value& list);

} // namespace navkiln
