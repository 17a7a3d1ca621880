#include "core/bake/obstacles.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"

namespace navkiln::rules {

void fieldBlocked(CheckContext& context) {
    if (context.bakeState() == BakeState::Fresh) {
        return; // The bake found a goal for every field.
    }
    const Level& level = context.level();
    for (const Field& field : level.fields) {
        if (const auto cause = blockedFieldText(level, field, *context.grid({level, field.agent, field.closed}))) {
            context.report({
                .rule = "field-blocked",
                .message = *cause,
                .cells = markerCells(level, field.goals),
                .entry = EntryRef{Section::Fields, field.name},
                .data = {{"field", field.name}},
            });
        }
    }
}

} // namespace navkiln::rules
