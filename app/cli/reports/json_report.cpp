#include "app/cli/reports/report.h"
#include "core/formats/json_writer.h"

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

void writeFindings(JsonWriter& json, const CheckedLevel& level) {
    json.key("findings").beginArray();
    for (const WorldFinding& found : level.findings) {
        const Finding& finding = found.finding;
        json.beginObject().member("rule", finding.rule).member("severity", nameOf(finding.severity));
        json.member("line", found.place.line).member("message", finding.message);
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

} // namespace

void printJsonReport(const Report& report) {
    JsonWriter json;
    json.beginObject().key("levels").beginArray();
    for (const CheckedLevel& level : report.levels) {
        json.beginObject().member("file", level.path.toStdString());
        if (!level.name.empty()) {
            json.member("level", level.name);
        }
        if (level.origin != Cell()) {
            json.member("origin", level.origin);
        }
        if (level.error) {
            json.member("error", std::string(level.error->what()));
        }
        writeFindings(json, level);
        json.end();
    }
    json.end().end();
}

} // namespace navkiln::cli
