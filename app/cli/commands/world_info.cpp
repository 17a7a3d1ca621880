#include "app/cli/commands/world_commands.h"
#include "app/cli/output/table.h"
#include "core/formats/json_writer.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"
#include "core/world/world_grids.h"

#include <set>

namespace navkiln::cli {

void refuseForWorld(const Arguments& arguments, std::initializer_list<const char*> options) {
    for (const std::string option : options) {
        if (arguments.has(option)) {
            throw UsageError(option + " is for one level, and not for a world");
        }
    }
}

Exit describeWorld(const World& world, const Arguments& arguments) {
    WorldCache cache;
    const WorldGrids grids(world, cache, {}, {}, {coreCount()});
    std::set<std::vector<std::string>> pairs;
    std::size_t portals = 0;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        portals += world.levels[level].level->portals.size();
        for (const Seam& seam : grids.joined().seamsOf(level)) {
            if (grids.joined().isOpen(level, seam)) {
                pairs.insert(
                    {world.levels[std::min(level, seam.other)].name, world.levels[std::max(level, seam.other)].name});
            }
        }
    }
    if (arguments.wantsJson()) {
        JsonWriter json;
        json.beginObject()
            .member("name", world.name)
            .member("start", placeText(world.start))
            .member("agent", world.agentNamed({}).name);
        json.member("portals", portals)
            .member("joined", std::vector(pairs.begin(), pairs.end()))
            .key("levels")
            .beginArray();
        for (const WorldLevel& member : world.levels) {
            const GridShape& grid = member.level->grid;
            json.beginObject()
                .member("name", member.name)
                .member("file", member.file)
                .member("in_place", member.isInPlace);
            json.member("topology", nameOf(grid.topology)).member("width", grid.width).member("height", grid.height);
            json.member("portals", member.level->portals.size())
                .member("at", member.position ? std::optional(member.position->corner) : std::nullopt)
                .end();
        }
        json.end().end();
        return Exit::Fine;
    }
    std::cout << (world.name.empty() ? world.file : world.name) << "\n\n";
    printTable("ll", {{"levels", std::to_string(world.levels.size())},
                      {"portals", std::to_string(portals)},
                      {"joined pairs", std::to_string(pairs.size())},
                      {"start", placeText(world.start)},
                      {"agent", world.agentNamed({}).name}});
    std::vector<TableRow> rows{{"level", "size", "portals", "at", "file"}};
    for (const WorldLevel& member : world.levels) {
        rows.push_back({member.name,
                        std::to_string(member.level->grid.width) + " × " + std::to_string(member.level->grid.height),
                        std::to_string(member.level->portals.size()),
                        member.position ? cellText(member.position->corner) : "", member.file});
    }
    std::cout << '\n';
    printTable("llrll", rows);
    return Exit::Fine;
}

} // namespace navkiln::cli
