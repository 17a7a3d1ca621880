#include "app/cli/output/terminal.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>

#include <iomanip>
#endif

namespace navkiln::cli {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void prepareTerminal() {
    std::ios::sync_with_stdio(false);
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
}

void ProgressLine::erase() {
    if (shownLength_ > 0) {
        std::cerr << '\r' << std::setw(static_cast<int>(shownLength_)) << "" << '\r';
        shownLength_ = 0;
    }
}

void ProgressLine::countOneOf(int total) {
    const std::scoped_lock lock(counting_);
    show(++counted_, total);
}

void ProgressLine::show(int done, int total) {
    if (total == 0 || !errorsGoToTerminal()) {
        return;
    }
    constexpr int barWidth = 20;
    const int filled = barWidth * done / total;
    const std::string line = "[" + std::string(filled, '#') + std::string(barWidth - filled, '.') + "] " +
                             std::to_string(done) + "/" + std::to_string(total) + " " + label_;
    std::cerr << '\r' + line;
    shownLength_ = line.size();
}

} // namespace navkiln::cli
