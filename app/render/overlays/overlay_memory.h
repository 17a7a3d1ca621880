#pragma once

#include "core/playtest/repair.h"
#include "core/search/hierarchy/hierarchy.h"
#include "core/search/live_field.h"

namespace navkiln {

/// What an overlay keeps from one edit to the next, so as to repair its answer and not start again.
struct OverlayMemory {
    LiveField field;
    std::optional<Hierarchy> hierarchy;
    RepairTrial repair;
};

} // namespace navkiln
