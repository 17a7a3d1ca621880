#pragma once

#include <QGuiApplication>
#include <QLoggingCategory>

#include <array>
#include <optional>
#include <string>

namespace navkiln::cli {

/// While one lives, pictures can hold text. It never opens a display.
class HeadlessGui {
public:
    HeadlessGui() {
        // Qt warns of desktop folders that a build server lacks, and that drawing does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        application_.emplace(count_, pointers_.data());
    }

private:
    // The application keeps references to its arguments.
    std::array<std::string, 3> words_{"navkiln", "-platform", "offscreen"};
    std::array<char*, 4> pointers_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    std::optional<QGuiApplication> application_;
};

} // namespace navkiln::cli
