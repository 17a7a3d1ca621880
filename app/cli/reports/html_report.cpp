#include "app/cli/output/headless_gui.h"
#include "app/cli/reports/report.h"
#include "app/render/painters/finding_painter.h"
#include "core/formats/images/png.h"

#include <iostream>

namespace navkiln::cli {
namespace {

constexpr const char* pageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Navkiln report</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { font-size: 1.1rem; margin: 2rem 0 .6rem; }
table { border-collapse: collapse; }
td { padding: .15rem 1rem .15rem 0; }
article { border-left: 4px solid var(--ink); background: #8881; padding: .6rem 1rem; margin: .6rem 0; }
article p { margin: .3rem 0; }
img { display: block; max-width: 100%; margin: .5rem 0 .3rem; border-radius: 4px; }
b { color: var(--ink); }
small { opacity: .75; }
.error { --ink: #d9480f; } .warning { --ink: #b98100; } .note { --ink: #2b8ac6; } .passed { --ink: #12996b; }
</style>
)";

std::string html(const std::string& text) {
    return printable(text).toHtmlEscaped().toStdString();
}

void printFinding(const CheckedLevel& level, const Finding& finding, int line) {
    const std::string severity = nameOf(finding.severity);
    std::cout << "<article class=" << severity << "><p><b>" << severity << "</b> <small>" << html(finding.rule)
              << ", line " << line << "</small><p>" << html(finding.message);
    for (const Fix& fix : finding.fixes) {
        std::cout << "<p><small>" << (&fix == finding.fixes.data() ? "Fix: " : "Or: ") << html(fix.label) << "</small>";
    }
    const bool isWorthShowing = finding.severity != Severity::Note || !finding.walk.cells.empty();
    if (const QImage picture = isWorthShowing ? findingPicture(*level.level, finding) : QImage(); !picture.isNull()) {
        std::cout << R"(<img alt="The place on the map" src="data:image/png;base64,)"
                  << QByteArray::fromStdString(encodePng(picture)).toBase64().toStdString() << "\">";
    }
    std::cout << "</article>\n";
}

} // namespace

void printHtmlReport(const Report& report) {
    const HeadlessGui gui;
    std::vector<const CheckedLevel*> levels;
    for (const bool failed : {true, false}) {
        for (const CheckedLevel& level : report.levels) {
            if (report.fails(level) == failed) {
                levels.push_back(&level);
            }
        }
    }
    const auto hasSection = [](const CheckedLevel& level) { return level.error || !level.findings.empty(); };
    std::cout << pageStart << "<h1>Navkiln report</h1>\n<p>" << report.summary() << "\n<table>\n";
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::string path = html(levels[index]->path.toStdString());
        std::cout << (report.fails(*levels[index]) ? "<tr class=error><td><b>failed" : "<tr class=passed><td><b>passed")
                  << "</b><td>"
                  << (hasSection(*levels[index]) ? "<a href=#level-" + std::to_string(index) + ">" + path + "</a>"
                                                 : path)
                  << '\n';
    }
    std::cout << "</table>\n";
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const CheckedLevel& level = *levels[index];
        if (hasSection(level)) {
            std::cout << "<h2 id=level-" << index << '>' << html(level.path.toStdString()) << "</h2>\n";
        }
        if (level.error) {
            std::cout << "<article class=error><p><b>unreadable</b><p>" << html(level.error->what()) << "</article>\n";
        }
        for (const auto& [finding, line] : level.findings) {
            printFinding(level, finding, line);
        }
    }
    std::cout << "</html>\n";
}

} // namespace navkiln::cli
