#pragma once

#include "core/playtest/repair.h"
#include "core/search/fields/live_field.h"
#include "core/search/hierarchy/hierarchy.h"

namespace navkiln {

/// What an overlay keeps from one edit to the next, so as to repair its answer and not start again.
struct OverlayMemory {
    LiveField field;
    std::optional<Hierarchy> hierarchy;
    RepairTrial repair;
};

} // namespace navkiln
