#include "app/cli/commands/commands.h"
#include "core/formats/files.h"
#include "core/formats/json_writer.h"
#include "core/formats/merge/file_merge.h"

#include <iostream>

namespace navkiln::cli {
namespace {

std::string cellList(std::span<const Cell> cells) {
    constexpr std::size_t mostListed = 20;
    std::string list;
    for (const Cell cell : cells.first(std::min(cells.size(), mostListed))) {
        list += (list.empty() ? ": " : ", ") + cellText(cell);
    }
    return list + (cells.size() > mostListed ? " and more" : "");
}

void printFirst(const std::string& lead, std::span<const std::string> messages) {
    constexpr std::size_t mostPrinted = 100;
    for (const std::string& message : messages.first(std::min(messages.size(), mostPrinted))) {
        std::cerr << lead + message + '\n';
    }
    if (messages.size() > mostPrinted) {
        std::cerr << lead << "and " << messages.size() - mostPrinted << " more\n";
    }
}

Exit runMerge(const Arguments& arguments) {
    const MergedFile merged = mergeLevelFiles(arguments.path("BASE"), arguments.path("OURS"), arguments.path("THEIRS"),
                                              arguments.path("--name"));
    writeFile(arguments.path("OURS"), merged.text);

    const std::string name = arguments.text(arguments.has("--name") ? "--name" : "OURS");
    std::vector<std::string> conflicts;
    conflicts.reserve(merged.conflicts.size());
    for (const MergeConflict& conflict : merged.conflicts) {
        conflicts.push_back(conflict.what + cellList(conflict.cells));
    }
    printFirst(name + ": warning: ", merged.warnings);
    printFirst(name + ": conflict: ", conflicts);
    if (arguments.wantsJson()) {
        JsonWriter json;
        json.beginObject()
            .member("by_lines", merged.isByLines)
            .member("warnings", merged.warnings)
            .key("conflicts")
            .beginArray();
        for (const MergeConflict& conflict : merged.conflicts) {
            json.beginObject().member("message", conflict.what).member("cells", conflict.cells).end();
        }
        json.end().end();
    } else {
        std::cout << name
                  << (merged.conflicts.empty() ? ": merged\n"
                                               : ": both sides are in the file, between conflict markers\n");
    }
    return merged.conflicts.empty() ? Exit::Fine : Exit::No;
}

} // namespace

Command mergeCommand() {
    using Count = Parameter::Count;
    return {
        .name = "merge",
        .summary = "Merge two versions of a level, as a git merge driver; exits 1 on a conflict",
        .parameters = {{"BASE", "", "The version that both started from", Count::Required},
                       {"OURS", "", "One version, which is replaced by the result", Count::Required},
                       {"THEIRS", "", "The other version", Count::Required},
                       {"--name", "PATH", "Where the level lives: its name in messages, and where its paths start"}},
        .examples = {"base.yaml mine.yaml yours.yaml", "%O %A %B --name %P    (as git's merge.navkiln.driver)"},
        .run = runMerge};
}

} // namespace navkiln::cli
