#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/picture_file.h"
#include "app/cli/query.h"
#include "app/render/painters/walk_painter.h"
#include "core/playtest/walk/walk_setups.h"
#include "core/text/numbers.h"

namespace navkiln::cli {
namespace {

/// A level, or a world and its levels.
struct WalkSubject {
    std::optional<World> world;
    std::vector<LevelFile> files;

    Destination placeOf(const Arguments& arguments, const std::string& option) const {
        if (!world) {
            const Area area = areaOf(arguments, option, files[0].level);
            return findNamed(files[0].level.markers, arguments.text(option)) != nullptr
                       ? Destination{.marker = arguments.text(option)}
                       : Destination{.at = area.box.topLeft()};
        }
        if (const std::optional<Destination> place = parsePlace(*world, arguments.text(option))) {
            return *place;
        }
        throw UsageError("in a world, " + option + " takes LEVEL:MARKER or LEVEL:X,Y, not " +
                         inQuotes(arguments.text(option)));
    }

    std::vector<WalkSetup> setups() const {
        return world ? likelySetups(*world->levels[world->levelNamed(world->start.level)].level, &*world,
                                    world->start.level)
                     : likelySetups(files[0].level, nullptr, {});
    }
};

WalkSubject walkSubject(const Arguments& arguments) {
    WalkSubject subject{worldOf(arguments)};
    if (!subject.world) {
        subject.files.push_back(readLevelOrMap(arguments));
        return subject;
    }
    for (const WorldLevel& member : subject.world->levels) {
        subject.files.push_back({.path = QString::fromStdString(member.file), .level = *member.level});
    }
    return subject;
}

WalkSetup chosenSetup(const WalkSubject& subject, const Arguments& arguments) {
    std::vector<WalkSetup> setups = subject.setups();
    std::vector<std::string> checks;
    std::erase_if(setups, [&](const WalkSetup& setup) {
        const bool isOfOneLevel = setup.crossesLevels() != subject.world.has_value();
        checks.resize(checks.size() + (isOfOneLevel || setup.check.empty() ? 0 : 1), setup.check);
        return isOfOneLevel || (arguments.has("--check") && setup.check != arguments.text("--check"));
    });
    if (setups.empty()) {
        throw UsageError("there is no `completable` check named " + inQuotes(arguments.text("--check")) +
                         (checks.empty() ? "" : "; try " + nameList(checks)));
    }
    WalkSetup setup = setups.front();
    if (arguments.has("--from")) {
        setup.from = subject.placeOf(arguments, "--from");
    }
    if (arguments.has("--to")) {
        setup.goals = {subject.placeOf(arguments, "--to")};
    }
    if (arguments.has("--agent")) {
        setup.agent = arguments.text("--agent");
    }
    std::ranges::copy(arguments.list("--closed"), std::back_inserter(setup.closed));
    return setup;
}

std::optional<std::string> walkTo(PlayerWalk& walk, const std::string& place) {
    const int level = walk.place().level;
    std::optional<std::vector<WalkMove>> best;
    const auto costOf = [](const std::vector<WalkMove>& way) { return way.empty() ? 0 : way.back().after.cost; };
    const Area area = areaNamed(place, "to:", *walk.rules().level(level));
    const std::vector<Cell> cells = placesOf(walk.rules().grids().grid(level), area);
    for (const Cell cell : cells) {
        if (auto way = walk.wayTo(cell); way && (!best || costOf(*way) < costOf(*best))) {
            best = std::move(way);
        }
    }
    if (!best) {
        return walk.whyNoWayTo(cells.empty() ? area.box.topLeft() : cells.front());
    }
    std::ranges::for_each(*best, [&](const WalkMove& move) { walk.make(move); });
    return std::nullopt;
}

/// Returns why it could not be made.
std::optional<std::string> makeMove(PlayerWalk& walk, const std::string& word) {
    constexpr std::array<std::pair<const char*, Cell>, 8> compass{{{"n", {0, -1}},
                                                                   {"ne", {1, -1}},
                                                                   {"e", {1, 0}},
                                                                   {"se", {1, 1}},
                                                                   {"s", {0, 1}},
                                                                   {"sw", {-1, 1}},
                                                                   {"w", {-1, 0}},
                                                                   {"nw", {-1, -1}}}};
    for (const auto& [name, heading] : compass) {
        if (sameIgnoringCase(word, name)) {
            return walk.stepToward(heading, false);
        }
    }
    const std::size_t colon = word.find(':');
    const std::string verb = word.substr(0, colon);
    if (word == "use") {
        return walk.use();
    }
    if (colon != std::string::npos && (verb == "link" || verb == "portal")) {
        return walk.use(verb + " " + word.substr(colon + 1));
    }
    if (colon != std::string::npos && verb == "to") {
        return walkTo(walk, word.substr(colon + 1));
    }
    throw UsageError("a move is n, ne, e, se, s, sw, w, nw, use, link:NAME, portal:NAME or to:PLACE, not " +
                     inQuotes(word));
}

void writeWalkJson(const PlayerWalk& walk, WalkJudge::Verdict verdict, const std::optional<std::string>& refusal) {
    const WalkRules& rules = walk.rules();
    JsonWriter json;
    json.beginObject().member("outlook", nameOf(verdict.outlook));
    json.member("lost_at", verdict.outlook == Outlook::Lost ? std::optional(verdict.firstLost) : std::nullopt);
    json.member("refused", refusal).member("cost", walk.state().cost).key("keys").beginObject();
    for (const auto& [key, count] : rules.keysHeld(walk.state().done)) {
        json.member(key, count);
    }
    json.end().key("states").beginArray();
    for (std::size_t index = 0; index <= walk.position(); ++index) {
        const LevelCell place = rules.grids().placeOf(walk.states()[index].node);
        const std::string& level = rules.levelName(place.level);
        json.beginObject()
            .member("level", level.empty() ? std::nullopt : std::optional(level))
            .member("cell", place.cell)
            .member("cost", walk.states()[index].cost);
        json.member("deeds", index == 0 ? std::vector<std::string>() : walk.deedsOf(index - 1)).end();
    }
    json.end().end();
}

void printWalkReport(const PlayerWalk& walk, WalkJudge::Verdict verdict, const std::optional<std::string>& refusal) {
    const auto sayLine = [](const std::string& line) { std::cout << printable(line).toStdString() << '\n'; };
    for (std::size_t move = 0; move < walk.position(); ++move) {
        if (const std::vector<std::string> deeds = walk.deedsOf(move); !deeds.empty()) {
            sayLine("Move " + std::to_string(move + 1) + ": " + listText(deeds) + ".");
        }
    }
    if (refusal) {
        sayLine("Stopped at " + *refusal + ".");
    }
    const std::string& level = walk.rules().levelName(walk.place().level);
    sayLine("On " + cellText(walk.place().cell) + (level.empty() ? "" : " of " + level) + " after " +
            counted(walk.position(), "move") + ", at a cost of " + roundedText(walk.state().cost, 2) +
            ". Keys: " + keysText(walk).toStdString() + ".");
    sayLine(outlookText(verdict.outlook).toStdString() +
            (verdict.outlook != Outlook::Lost ? "."
             : verdict.firstLost == 0         ? "; it never could."
                                              : ", since move " + std::to_string(verdict.firstLost) + "."));
}

Exit runWalk(const Arguments& arguments) {
    const WalkSubject subject = walkSubject(arguments);
    std::ranges::for_each(subject.files, [&](const LevelFile& file) { requirePictureName(arguments, file); });
    const WalkSetup setup = chosenSetup(subject, arguments);
    WorldCache cache;
    const auto rules =
        subject.world ? std::make_shared<const WalkRules>(*subject.world, cache, setup)
                      : std::make_shared<const WalkRules>(std::make_shared<const Level>(subject.files[0].level), setup);
    PlayerWalk walk(rules);
    std::optional<std::string> refusal;
    for (const std::string& word : arguments.list("MOVE")) {
        if (const std::optional<std::string> cause = makeMove(walk, word)) {
            refusal = inQuotes(word) + ": " + *cause;
            break;
        }
    }
    const WalkJudge::Verdict verdict = WalkJudge(rules).judge(walk.states());
    writePicture(arguments, [&] { return walkPicture(walk, verdict.outlook); });
    arguments.wantsJson() ? writeWalkJson(walk, verdict, refusal) : printWalkReport(walk, verdict, refusal);
    return refusal || verdict.outlook == Outlook::Lost || verdict.outlook == Outlook::Undecided ? Exit::No : Exit::Fine;
}

} // namespace

Command walkCommand() {
    return {
        .name = "walk",
        .summary = "Play moves on a level or a world; exits 1 if one is refused, or the game is lost",
        .parameters = withMapParameters(agentParameters(
            {{"MOVE", "", "n, ne, e, se, s, sw, w, nw, use, link:NAME, portal:NAME, to:MARKER or to:X,Y",
              Parameter::Count::Any},
             {"--check", "NAME", "The `completable` check to play (default: the first, or from a spawn to any goal)"},
             {"--from", "PLACE", "Begin here instead"},
             {"--to", "PLACE", "Win here instead"},
             pictureParameter("the walk")})),
        .examples = {"crypt.yaml to:iron-key e e n", "world.yaml to:ferry use -o walk.png --format json"},
        .run = runWalk};
}

} // namespace navkiln::cli
