#include "app/cli/commands/commands.h"
#include "app/cli/commands/world_commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/headless_gui.h"
#include "app/cli/reports/report.h"
#include "app/render/painters/picture.h"
#include "core/formats/export/exporters.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"
#include "core/level/agent_grid.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <QFileInfo>

#include <iostream>

namespace navkiln::cli {
namespace {

std::string overlayNames() {
    std::string names;
    for (const OverlayKind& kind : overlayKinds()) {
        names += kind.name + std::string(", ");
    }
    return names + "routes";
}

PictureOptions pictureOptions(const Arguments& arguments, const Level& level) {
    const std::string agent = agentNamed(level, arguments.text("--agent")).name;
    PictureOptions options{
        .look = {.style = arguments.choice("--style", MapStyle::Art), .agent = agent, .grid = arguments.has("--grid")},
        .overlay = {.agent = agent, .field = arguments.text("--field"), .marker = arguments.text("--marker")},
        .routes = arguments.list("--route"),
        .entries = !arguments.has("--no-markers"),
        .legends = !arguments.has("--no-legend"),
        .cellPixels = arguments.number("--cell-size", 0.01, 256, 0)};
    options.overlay.budget = arguments.number("--budget", 0, maxLinkCost, options.overlay.budget);
    if (arguments.has("--field")) {
        requireEntry(level, {Section::Fields, options.overlay.field});
    }
    if (arguments.has("--marker")) {
        requireEntry(level, {Section::Markers, options.overlay.marker});
    }
    for (const std::string& route : options.routes) {
        requireEntry(level, {Section::Routes, route});
    }
    for (const std::string& name : arguments.list("--overlay")) {
        const auto kinds = overlayKinds();
        const auto kind =
            std::ranges::find_if(kinds, [&](const OverlayKind& known) { return sameIgnoringCase(name, known.name); });
        if (sameIgnoringCase(name, "routes")) {
            options.routes = entryNames(level, Section::Routes);
        } else if (kind == kinds.end()) {
            throw UsageError("--overlay must be one of " + overlayNames() + ", not \"" + name + '"');
        } else if (!std::exchange(options.overlay.kind, kind->name).empty()) {
            throw UsageError("only one overlay can colour the cells; routes can be added to any");
        }
    }
    return options;
}

Exit runExport(const Arguments& arguments) {
    if (const std::optional<World> world = worldOf(arguments)) {
        return exportWorld(*world, arguments);
    }
    const QString output = arguments.path("--output");
    const Exporter& exporter = exporterFor(output);
    if (arguments.has("--prepare") && !exporter.takesPreparations) {
        throw UsageError("--prepare is only for a .nav file");
    }
    if (QFileInfo::exists(output) && !arguments.has("--force")) {
        throw FileError(output, 0, "the file exists; add --force to replace it");
    }
    const LevelFile file = readLevelOrMap(arguments);
    std::optional<HeadlessGui> gui;
    if (exporter.drawsText) {
        gui.emplace();
    }
    const PictureOptions picture = pictureOptions(arguments, file.level);
    const Preparations preparations = arguments.choices<Preparation>("--prepare");
    const auto mayReplace = [&](const QStringList& others) {
        if (!arguments.has("--force")) {
            throw FileError(others.front(), 0,
                            "the file exists, and the export needs its name; add --force to replace it");
        }
        return true;
    };
    std::vector<std::string> written;
    std::vector<std::string> notes;
    try {
        std::ranges::transform(exportLevel({file.level, file.bake.get(), output, preparations, picture.overlay.agent,
                                            [&] { return drawPicture(file.level, picture); }, mayReplace, &notes}),
                               std::back_inserter(written), &QString::toStdString);
    } catch (const BakeFailure& failure) {
        std::cerr << locationOf(file, failure.entry) << ": " << failure.what() << '\n';
        return Exit::No;
    }
    if (arguments.wantsJson()) {
        JsonWriter()
            .beginObject()
            .member("file", output.toStdString())
            .member("files", written)
            .member("notes", notes)
            .end();
    } else {
        std::cout << "Wrote " << listText(written) << ".\n";
        for (const std::string& note : notes) {
            std::cout << "  note: " << printable(note).toStdString() << '\n';
        }
    }
    return Exit::Fine;
}

} // namespace

Command exportCommand() {
    using Count = Parameter::Count;
    return {.name = "export",
            .summary = "Write a level for the game, or as a picture, a Tiled map, JSON or a mesh",
            .parameters = withMapParameters(
                {{"LEVEL", "", "A level, a map or a world", Count::Required},
                 {"-o,--output", "FILE",
                  "The file to write: .nav, .png, .tmx, .tmj, .json or .obj; for a world, a folder or a .png",
                  Count::Required},
                 {"--force", "", "Replace the file, and those written beside it, if they exist"},
                 {"--prepare", "WHAT", "Add to a .nav file, for each agent: " + allNames<Preparation>(), Count::Any},
                 {"--style", "STYLE", "How cells are drawn: " + allNames<MapStyle>()},
                 {"--overlay", "NAME", "What to draw over them: " + overlayNames(), Count::Any},
                 {"--route", "NAME", "Draw this route", Count::Any},
                 {"--agent", "NAME", "The agent for overlays, costs and the mesh (default: the first)"},
                 {"--field", "NAME", "The field for arrows and heat (default: the first)"},
                 {"--marker", "NAME", "The goal for overestimates and replanning, or the start for range"},
                 {"--budget", "COST", "How far range goes (default: 20)"},
                 {"--cell-size", "PIXELS", "The width of a cell (default: 32, or less on a large map)"},
                 {"--grid", "", "Draw the grid's lines"},
                 {"--no-markers", "", "Leave out markers, doors and links"},
                 {"--no-legend", "", "Leave out the legends"}}),
            .examples = {"level.yaml -o level.nav", "level.yaml -o level.nav --prepare hierarchy",
                         "level.yaml -o level.tmx", "world.yaml -o build/nav", "level.yaml -o level.png",
                         "level.yaml -o heat.png --overlay heat --overlay routes",
                         "level.yaml -o cart.png --overlay fit --agent cart --style terrain"},
            .run = runExport};
}

} // namespace navkiln::cli
