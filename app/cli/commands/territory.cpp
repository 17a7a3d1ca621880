#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/picture_file.h"
#include "app/cli/query.h"
#include "app/render/painters/picture.h"
#include "app/render/text.h"
#include "core/balance/first_arrivals.h"

namespace navkiln::cli {
namespace {

void writeTerritoryJson(const GridShape& grid, const Territory& territory, const CostTable& table) {
    JsonWriter json;
    json.beginObject()
        .member("spawns", table.spawns)
        .member("cells", territory.sizes)
        .member("contested", territory.contestedSize)
        .key("targets")
        .beginArray();
    for (const CostTable::Row& row : table.rows) {
        json.beginObject().member("name", row.target.name).member("class", row.target.isClass);
        json.member("costs", row.costs).member("percent", 100 * spreadOf(row.costs)).end();
    }
    json.end().member("targets_left_out", table.targetsLeftOut).key("owners").beginArray();
    for (auto row = territory.owners.begin(); row != territory.owners.end(); row += grid.width) {
        json.value(std::vector(row, row + grid.width));
    }
    json.end().end();
}

void printTerritory(const Territory& territory, const CostTable& table) {
    std::vector<TableRow> rows{{""}, {"cells reached first"}};
    const auto fill = [&](const std::vector<double>& amounts) {
        for (const double amount : amounts) {
            rows.back().push_back(pathCostText(amount));
        }
        rows.back().push_back(spreadText(amounts));
    };
    rows[0].insert(rows[0].end(), table.spawns.begin(), table.spawns.end());
    rows[0].emplace_back();
    fill({territory.sizes.begin(), territory.sizes.end()});
    for (const CostTable::Row& row : table.rows) {
        rows.push_back({"cost " + row.target.phrase()});
        fill(row.costs);
    }
    printTable("l" + std::string(table.spawns.size(), 'r') + "l", rows);
    std::cout << "\nContested: " << counted(territory.contestedSize, "cell") << ".\n";
    if (table.targetsLeftOut > 0) {
        std::cout << "Left out: " << counted(table.targetsLeftOut, "more target") << ".\n";
    }
}

/// A card for each of the first few targets.
std::vector<Legend> costLegends(const CostTable& table) {
    constexpr std::size_t mostCards = 4;
    constexpr std::size_t mostLines = 7;
    std::vector<Legend> legends;
    for (const CostTable::Row& row : std::span(table.rows).first(std::min(table.rows.size(), mostCards))) {
        Legend& legend = legends.emplace_back(
            Legend{.title = text("Cost " + row.target.phrase()), .note = text(spreadText(row.costs))});
        for (std::size_t side = 0; side < std::min(row.costs.size(), mostLines); ++side) {
            legend.keys.push_back({sideColor(side), text(table.spawns[side] + ": " + pathCostText(row.costs[side]))});
        }
    }
    return legends;
}

Exit runTerritory(const Arguments& arguments) {
    const LevelFile file = readLevelOrMap(arguments);
    requirePictureName(arguments, file);
    const std::vector<Area> spawns = areasOfKind(file.level, MarkerKind::Spawn);
    if (spawns.empty()) {
        throw FileError(file.path, 0, "the level has no spawn marker; add one for each side");
    }
    SearchContext context(file.level);
    const AgentProfile profile(file.level, arguments.text("--agent"), arguments.list("--closed"));
    const auto territory = territoryOf(context, profile, spawns);
    const CostTable table = costTable(context, profile);
    writePicture(arguments, [&] {
        return drawPicture(file.level,
                           {.ownOverlay = territoryOverlay(context, {.agent = profile.agent, .closed = profile.closed}),
                            .moreLegends = costLegends(table)});
    });
    arguments.wantsJson() ? writeTerritoryJson(file.level.grid, *territory, table) : printTerritory(*territory, table);
    return Exit::Fine;
}

} // namespace

Command territoryCommand() {
    return {.name = "territory",
            .summary = "Say which spawn gets where first, and what each pays to reach each goal",
            .parameters = withMapParameters(agentParameters({pictureParameter("the territories")})),
            .examples = {"arena.yaml", "arena.yaml --agent cart -o territory.png --format json"},
            .run = runTerritory};
}

} // namespace navkiln::cli
