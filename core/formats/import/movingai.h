#pragma once

#include "core/level/level.h"

#include <QString>

#include <vector>

namespace navkiln {

struct ScenarioQuery {
    Cell start;
    Cell goal;
};

/// The queries of a Moving AI `.scen` file, all of which must lie on `grid`. Throws FileError.
std::vector<ScenarioQuery> readScenario(const QString& path, const GridShape& grid);

} // namespace navkiln
