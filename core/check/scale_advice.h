#pragma once

#include "core/check/finding.h"

namespace navkiln {

/// Rounded down to three significant digits, so that it is as safe as the scale that it came from.
double readableScale(double scale);

/// Sets the scale to the readable form of a safe one.
Fix setScaleFix(double safeScale);
Fix automaticScaleFix();

} // namespace navkiln
