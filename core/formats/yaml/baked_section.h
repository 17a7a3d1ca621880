#pragma once

#include "core/bake/bake.h"
#include "core/formats/text.h"

namespace navkiln::yaml {

/// A default Bake when the lines are damaged or in another layout.
Bake readBakedSection(const Lines& lines);

/// From the key `baked` on.
std::string bakedSectionText(const Bake& bake, int indent, std::string_view eol);

/// What someone wrote among the baked data, which the next bake replaces.
std::vector<std::string> bakedComments(const Lines& lines);

} // namespace navkiln::yaml
