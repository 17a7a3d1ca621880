#pragma once

#include "core/runtime/live/level_state.h"

// The bytes of navkiln_save_changes. docs/nav-format.md lays them out.

namespace navkiln::runtime {

std::vector<std::uint8_t> saveChanges(const nav::File& file, const Differences& differences);

/// Absent, with the failure recorded, when the bytes are damaged or for another level. The links' names point into
/// them.
std::optional<Differences> readChanges(const nav::File& file, std::span<const std::uint8_t> bytes);

} // namespace navkiln::runtime
