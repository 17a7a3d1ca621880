#pragma once

#include <mutex>
#include <string>

namespace navkiln::cli {

/// Call before any output.
void prepareTerminal();

/// A line on standard error that is redrawn in place and erased at the end. It shows only on a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::string label) : label_(std::move(label)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    void show(int done, int total);
    /// For work on several threads.
    void countOneOf(int total);
    void erase();

private:
    std::mutex counting_;
    int counted_ = 0;
    std::string label_;
    std::size_t shownLength_ = 0;
};

} // namespace navkiln::cli
