#pragma once

#include "core/base/spelling.h"

#include <array>

namespace navkiln {

enum class Theme { Dark, Light };

template <>
struct Spelling<Theme> {
    static constexpr std::array names{"dark", "light"};
};

/// Restyles the whole application. The canvas takes its background from QPalette::Dark, and quiet text is
/// QPalette::PlaceholderText.
void applyTheme(Theme theme);

} // namespace navkiln
