#pragma once

#include <QGuiApplication>

#include <array>
#include <string>

namespace navkiln::cli {

/// While one lives, pictures can hold text. It never opens a display.
class HeadlessGui {
public:
    HeadlessGui() : application_(count_, pointers_.data()) {}

private:
    // The application keeps references to its arguments.
    std::array<std::string, 3> words_{"navkiln", "-platform", "offscreen"};
    std::array<char*, 4> pointers_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    QGuiApplication application_;
};

} // namespace navkiln::cli
