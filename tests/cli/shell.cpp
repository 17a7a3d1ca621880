#include "tests/cli/shell.h"

#include "core/formats/files.h"
#include "tests/support/suite.h"

namespace navkiln::test {

Shell::Shell() {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
}

void Shell::write(const QString& name, const QString& text) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), text.toStdString());
}

QString Shell::read(const QString& name) const {
    return QString::fromStdString(readFile(path(name)));
}

void Shell::start(QProcess& process, const QString& line) const {
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment);
    process.start(builtProgram("navkiln"), QProcess::splitCommand(line));
}

Outcome Shell::run(const QString& line) const {
    QProcess process;
    start(process, line);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    const auto text = [](const QByteArray& bytes) { return QString::fromUtf8(bytes).replace("\r\n", "\n"); };
    return {ended ? process.exitCode() : -1, text(process.readAllStandardOutput()),
            text(process.readAllStandardError())};
}

QString villageText() {
    return R"(navkiln: 1
name: "Village"
grid: {topology: square4, width: 6, height: 3}
terrains:
  grass: {glyph: ".", cost: 1}
  road: {glyph: "=", cost: 0.5}
  wall: {glyph: "#", cost: blocked}
agents:
  scout: {}
  cart: {size: 2}
search: {heuristic: manhattan, scale: 0.5}
markers:
  start: {at: [0, 0], kind: spawn}
  exit: {at: [5, 2], kind: goal}
doors:
  gate: {cells: [[3, 1]]}
fields:
  to-exit: {goals: [exit]}
routes:
  walk: {via: [start, exit]}
cells:
  0: "...#.."
  1: "======"
  2: "...#.="
)";
}

} // namespace navkiln::test
