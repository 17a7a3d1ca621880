#pragma once

#include "core/level/schema/key.h"

namespace navkiln::schema {

/// Spells out, for hashing, the owner's keys that are marked Baked. Those at their defaults add nothing, so that a new
/// key leaves every older bake fresh. It skips sections that are BakedByHand, where only some entries count.
std::string bakedKeysText(const Description& description, const void* owner);

} // namespace navkiln::schema
