#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "core/bake/wording.h"
#include "core/check/check_level.h"
#include "core/formats/sheet_facts.h"

#include <iostream>

namespace navkiln::cli {
namespace {

void writeFacts(JsonWriter& json, const std::vector<Fact>& facts) {
    json.beginObject();
    for (const Fact& fact : facts) {
        json.key(fact.name);
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (std::same_as<Value, std::vector<Fact>>) {
                    writeFacts(json, value);
                } else {
                    json.value(value);
                }
            },
            fact.value);
    }
    json.end();
}

void writeFindings(JsonWriter& json, const LevelFile& file, const std::vector<Finding>& findings) {
    json.key("findings").beginArray();
    for (const Finding& finding : findings) {
        json.beginObject().member("rule", finding.rule).member("severity", nameOf(finding.severity));
        json.member("line", lineOf(file, finding.entry)).member("message", finding.message);
        json.member("cells", finding.cells);
        writeFacts(json.key("data"), finding.data);
        json.key("fixes").beginArray();
        for (const Fix& fix : finding.fixes) {
            json.value(fix.label);
        }
        json.end().end();
    }
    json.end();
}

void printFindings(const LevelFile& file, const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        std::cout << locationOf(file, finding.entry) << ": " << nameOf(finding.severity) << ": " << finding.message
                  << " [" << finding.rule << "]\n";
        for (const Fix& fix : finding.fixes) {
            std::cout << (&fix == finding.fixes.data() ? "  fix: " : "   or: ") << fix.label << '\n';
        }
    }
}

void printTally(std::size_t levels, const std::map<Severity, std::size_t>& tally) {
    std::vector<std::string> parts;
    parts.reserve(tally.size());
    for (const auto& [severity, count] : tally) {
        parts.push_back(counted(count, nameOf(severity)));
    }
    std::cout << "Checked " << counted(levels, "level") << ": " << (parts.empty() ? "no problems" : listText(parts))
              << ".\n";
}

Exit runCheck(const Arguments& arguments) {
    std::size_t levels = 0;
    std::map<Severity, std::size_t> tally;
    const auto checkFile = [&](const LevelFile& file, JsonWriter* json) {
        const std::vector<Finding> findings =
            checkLevel(file.level, {.bakeState = bakeState(file.level, file.bake.get()), .sheetFacts = sheetFacts});
        if (json) {
            writeFindings(*json, file, findings);
        } else {
            printFindings(file, findings);
        }
        ++levels;
        for (const Finding& finding : findings) {
            ++tally[finding.severity];
        }
        return !findings.empty() && findings.front().severity == Severity::Error ? Exit::No : Exit::Fine;
    };
    const Exit status =
        forEachLevel(arguments, checkFile, [](JsonWriter& json) { json.key("findings").beginArray().end(); });
    if (!arguments.wantsJson() && levels > 0) {
        printTally(levels, tally);
        std::cout << (status == Exit::CouldNotRun ? "Some files could not be checked.\n" : "");
    }
    return status;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = "Find problems in levels; exits 1 on an error",
            .parameters = {levelsParameter()},
            .examples = {"village.yaml", "levels/ --format json"},
            .run = runCheck};
}

} // namespace navkiln::cli
