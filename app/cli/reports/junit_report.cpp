#include "app/cli/reports/report.h"

#include <QFileInfo>
#include <QXmlStreamWriter>

#include <iostream>

namespace navkiln::cli {
namespace {

struct TestCase {
    std::string name;
    std::vector<const WorldFinding*> findings;
};

/// One for each of the level's own checks, one for each other finding, and one for a level with neither.
std::vector<TestCase> testCasesOf(const CheckedLevel& level) {
    std::vector<TestCase> cases;
    cases.reserve(level.checks.size());
    for (const std::string& check : level.checks) {
        cases.push_back({"check " + check});
    }
    for (const WorldFinding& found : level.findings) {
        const std::optional<EntryRef>& entry = found.finding.entry;
        const std::string name = entry && entry->section == Section::Checks ? "check " + entry->name
                                 : entry && !entry->name.empty()            ? found.finding.rule + " " + entry->name
                                                                            : found.finding.rule;
        TestCase* known = findNamed(cases, name);
        (known != nullptr ? *known : cases.emplace_back(TestCase{name})).findings.push_back(&found);
    }
    return cases.empty() ? std::vector<TestCase>{{"level"}} : cases;
}

void writeSuite(QXmlStreamWriter& xml, const Report& report, const CheckedLevel& level) {
    const QString path = printable(level.path.toStdString());
    const std::vector<TestCase> cases = testCasesOf(level);
    const auto isFailure = [&](const WorldFinding* found) { return report.fails(found->finding); };
    const auto fails = [&](const TestCase& test) { return std::ranges::any_of(test.findings, isFailure); };
    xml.writeStartElement("testsuite");
    const QString suite = level.name.empty() || path.endsWith(printable(level.name) + '.' + QFileInfo(path).suffix())
                              ? path
                              : path + " (" + printable(level.name) + ')';
    xml.writeAttribute("name", suite);
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(cases, fails)));
    xml.writeAttribute("errors", level.error ? "1" : "0");
    xml.writeAttribute("time", QString::number(level.seconds, 'f', 3));
    for (const TestCase& test : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", printable(test.name));
        xml.writeAttribute("file", path);
        QStringList lines;
        for (const WorldFinding* found : test.findings) {
            lines << path + ':' + QString::number(found->place.line) + ": " +
                         printable(nameOf(found->finding.severity) + ": " + found->finding.message);
        }
        if (level.error) {
            xml.writeStartElement("error");
            xml.writeAttribute("type", "unreadable");
            xml.writeAttribute("message", printable(level.error->what()));
            xml.writeCharacters(printable(level.error->what()));
            xml.writeEndElement();
        } else if (const auto failure = std::ranges::find_if(test.findings, isFailure);
                   failure != test.findings.end()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", printable((*failure)->finding.rule));
            xml.writeAttribute("message", printable((*failure)->finding.message));
            xml.writeCharacters(lines.join('\n'));
            xml.writeEndElement();
        } else if (!lines.empty()) {
            xml.writeTextElement("system-out", lines.join('\n'));
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

void printJunitReport(const Report& report) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "navkiln");
    for (const CheckedLevel& level : report.levels) {
        writeSuite(xml, report, level);
    }
    xml.writeEndDocument();
    std::cout << bytes.toStdString();
}

} // namespace navkiln::cli
