#pragma once

#include "core/formats/mapping/source_map.h"

// The rules that a map invites, as text for withRule().

namespace navkiln {

struct RuleDraft {
    QString title; ///< "Wall".
    std::string rule;
};

/// A layer, class or property of a map.
struct RuleSubject {
    enum class Kind { Layer, TileClass, TileProperty, ObjectClass, ObjectProperty };

    Kind kind = Kind::Layer;
    QString label;
    std::size_t count = 0; ///< Of its cells or objects.
    std::vector<RuleDraft> drafts;
};

/// By kind, and then by label.
std::vector<RuleSubject> ruleSubjectsOf(const SourceMap& source);

} // namespace navkiln
