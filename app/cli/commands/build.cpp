#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/picture_file.h"
#include "app/cli/query.h"
#include "app/render/painters/picture.h"
#include "core/balance/build_plan.h"
#include "core/text/numbers.h"

namespace navkiln::cli {
namespace {

void writePlanJson(const BuildPlan& plan) {
    JsonWriter json;
    json.beginObject().key("ways").beginArray();
    for (std::size_t index = 0; index < plan.spawns.size(); ++index) {
        json.beginObject()
            .member("spawn", plan.spawns[index])
            .member("cost", plan.ways[index].cost)
            .member("cells", plan.ways[index].cells)
            .end();
    }
    json.end().member("spawns_left_out", plan.spawnsLeftOut).key("sites").beginArray();
    for (const BuildSite& site : plan.sites) {
        json.beginObject().member("cell", site.cell).member("seals", site.extra == blockedCost);
        json.member("extra", site.extra).member("spawn", plan.spawns[site.start]).end();
    }
    json.end().key("cuts").beginArray();
    for (const Cut& cut : plan.cuts) {
        json.beginObject().member("cells", cut.cells).member("alternatives", cut.alternatives).end();
    }
    json.end().end();
}

void printPlan(const BuildPlan& plan) {
    constexpr std::size_t mostListed = 10;
    std::vector<TableRow> rows{{"spawn", "cost to a goal"}};
    for (std::size_t index = 0; index < plan.spawns.size(); ++index) {
        rows.push_back({plan.spawns[index], pathCostText(plan.ways[index].cost)});
    }
    printTable("lr", rows);
    if (plan.spawnsLeftOut > 0) {
        std::cout << "The detours leave out " << counted(plan.spawnsLeftOut, "more spawn") << ".\n";
    }
    rows = {{"a wall on", "adds", "for"}};
    for (const std::span sites :
         {std::span(plan.sites).first(plan.sealCount()), std::span(plan.sites).subspan(plan.sealCount())}) {
        for (const BuildSite& site : sites.first(std::min(sites.size(), mostListed))) {
            rows.push_back({cellText(site.cell), site.extra == blockedCost ? "no way left" : roundedText(site.extra, 2),
                            plan.spawns[site.start]});
        }
    }
    std::cout << '\n'
              << counted(plan.sealCount(), "cell") << " would leave a spawn no way, and "
              << plan.sites.size() - plan.sealCount() << " would make a way longer.\n";
    if (rows.size() > 1) {
        printTable("lrl", rows);
    }
    std::cout << '\n';
    for (const Cut& cut : plan.cuts) {
        std::vector<std::string> cells(cut.cells.size());
        std::ranges::transform(cut.cells, cells.begin(), [](Cell cell) { return cellText(cell); });
        std::cout << "A cut of " << counted(cells.size(), "cell") << " stops every spawn: " << listText(cells) << ".\n";
    }
    if (plan.cuts.empty()) {
        std::cout << "There is no cut of " << widestCut << " cells or fewer.\n";
    }
}

Exit runBuild(const Arguments& arguments) {
    const LevelFile file = readLevelOrMap(arguments);
    requirePictureName(arguments, file);
    if (areasOfKind(file.level, MarkerKind::Spawn).empty() || areasOfKind(file.level, MarkerKind::Goal).empty()) {
        throw FileError(file.path, 0, "the level needs a spawn marker and a goal marker");
    }
    SearchContext context(file.level);
    const AgentProfile profile(file.level, arguments.text("--agent"), arguments.list("--closed"));
    const BuildPlan plan = buildPlan(context, profile);
    writePicture(arguments, [&] {
        return drawPicture(file.level,
                           {.ownOverlay = buildOverlay(context, {.agent = profile.agent, .closed = profile.closed})});
    });
    arguments.wantsJson() ? writePlanJson(plan) : printPlan(plan);
    return Exit::Fine;
}

} // namespace

Command buildCommand() {
    return {.name = "build",
            .summary = "Say what a wall on each cell would add to the path, and find the narrowest cuts",
            .parameters = withMapParameters(agentParameters({pictureParameter("the answer")})),
            .examples = {"siege.yaml", "siege.yaml --closed main-gate -o build.png --format json"},
            .run = runBuild};
}

} // namespace navkiln::cli
