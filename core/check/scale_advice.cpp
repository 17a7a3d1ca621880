#include "core/check/scale_advice.h"

#include "core/text/numbers.h"

#include <cmath>

namespace navkiln {

double readableScale(double scale) {
    constexpr double finestUnit = 1e22; // The largest power of ten that a double holds exactly.
    double unit = 1;
    while (scale * unit < 100 && unit < finestUnit) {
        unit *= 10;
    }
    // The nudge keeps 0.3 from becoming 0.299, and is far inside what SafeScale forgives.
    return std::floor(scale * unit * (1 + 1e-12)) / unit;
}

Fix setScaleFix(double safeScale) {
    const double scale = readableScale(safeScale);
    return {"Set the scale to " + exactText(scale), [scale](Level& level) { level.search.scale = scale; }};
}

Fix automaticScaleFix() {
    return {"Set the scale to auto", [](Level& level) { level.search.scale.reset(); }};
}

} // namespace navkiln
