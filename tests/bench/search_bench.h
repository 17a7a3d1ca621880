#pragma once

#include <QString>

namespace navkiln::bench {

/// Adds a benchmark on every NAME.map in the folder that has a NAME.map.scen.
void addMovingAiBenchmark(const QString& folder);

void addMethodsBenchmarks(const QString& folder);

} // namespace navkiln::bench
