#include "app/cli/query.h"

#include "app/cli/level_files.h"
#include "core/search/fields/cheapest_place.h"

#include <QRegularExpression>

namespace navkiln::cli {

std::vector<Parameter> agentParameters(std::vector<Parameter> own) {
    own.insert(own.begin(), levelParameter());
    own.push_back({"--agent", "NAME", "Who walks (default: the first agent)"});
    own.push_back({"--closed", "DOOR", "Shut a door; repeat it for several", Parameter::Count::Any});
    return own;
}

std::vector<Parameter> queryParameters(std::vector<Parameter> own) {
    own = agentParameters(std::move(own));
    own.push_back({"--heuristic", "NAME", allNames<Heuristic>() + " (default: the level's)"});
    own.push_back({"--scale", "NUMBER", "The heuristic's scale, or auto (default: the level's)"});
    return own;
}

Area areaOf(const Arguments& arguments, const std::string& option, const Level& level) {
    return areaNamed(arguments.text(option), option, level);
}

Area areaNamed(const std::string& text, const std::string& option, const Level& level) {
    // Brackets are welcome, since that is how cells are printed.
    static const QRegularExpression coordinates(R"(^\s*\[?\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*\]?\s*$)");

    if (text.find(',') == std::string::npos || findNamed(level.markers, text)) {
        return entryNamed(level.markers, "marker", text).area();
    }
    const QRegularExpressionMatch match = coordinates.match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        throw UsageError(option + " takes a marker's name or whole numbers X,Y, not " + inQuotes(text));
    }
    const double x = match.captured(1).toDouble();
    const double y = match.captured(2).toDouble();
    if (x < 0 || y < 0 || x >= level.grid.width || y >= level.grid.height) {
        throw UsageError(option + " " + text + " is off the map, which runs from 0,0 to " +
                         std::to_string(level.grid.width - 1) + "," + std::to_string(level.grid.height - 1));
    }
    return Area::of({static_cast<int>(x), static_cast<int>(y)});
}

std::pair<Cell, Cell> endsOf(const Arguments& arguments, const Level& level, const CostGrid& grid) {
    const Cell from = startOf(grid, areaOf(arguments, "--from", level));
    return {from, cheapestPlace(grid, from, areaOf(arguments, "--to", level))};
}

CostGrid gridOf(const Arguments& arguments, const Level& level) {
    return agentGrid(level, arguments.text("--agent"), arguments.list("--closed"));
}

SearchSettings searchOf(const Arguments& arguments, const Level& level) {
    SearchSettings search = level.search;
    search.heuristic = arguments.choice("--heuristic", search.heuristic);
    if (arguments.has("--heuristic") && !heuristicFits(search.heuristic, level.grid.topology)) {
        throw UsageError("the " + nameOf(search.heuristic) + " heuristic has no meaning on a " +
                         nameOf(level.grid.topology) + " grid");
    }
    if (sameIgnoringCase(arguments.text("--scale"), "auto")) {
        search.scale.reset();
    } else if (arguments.has("--scale")) {
        search.scale = numberInRange("--scale", arguments.text("--scale"), 0, maxScale);
    }
    return search;
}

std::string noPathLine(const CostGrid& grid, Cell from, Cell to) {
    const std::string line = "No path from " + cellText(from) + " to " + cellText(to);
    for (const Cell end : {from, to}) {
        if (!grid.canStand(end)) {
            return line + ": the agent cannot stand on " + cellText(end) + ".";
        }
    }
    return line + ".";
}

} // namespace navkiln::cli
