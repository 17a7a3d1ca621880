#include "core/check/rules/rules.h"

namespace navkiln::rules {

void bakeFreshness(CheckContext& context) {
    const Level& level = context.level();
    if (context.bakeState() == BakeState::Stale) {
        context.report({
            .rule = "bake-stale",
            .message = "The baked data does not match the level: one of them has changed since the bake.",
            .fixes = {{"Bake again"}},
        });
    } else if (context.bakeState() == BakeState::None && !(level.fields.empty() && level.routes.empty())) {
        context.report({
            .rule = "bake-missing",
            .severity = Severity::Warning,
            .message = "The level's fields and routes have not been baked, so a game cannot use them yet.",
            .entry = EntryRef{level.fields.empty() ? Section::Routes : Section::Fields},
            .fixes = {{"Bake"}},
        });
    }
}

} // namespace navkiln::rules
