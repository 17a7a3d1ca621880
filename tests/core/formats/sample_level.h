#pragma once

#include "core/formats/level_file.h"

#include <QByteArray>

#include <random>
#include <string>

namespace navkiln::test {

/// A level file with every section, and with comments above, beside and between its entries.
extern const std::string harbourText;

/// Replaces every `from`, which must be there.
std::string respelt(const std::string& text, std::string_view from, std::string_view to);

LevelFile parsedLevel(const std::string& text);

/// The message of the FileError that `action` throws, or "no error".
template <typename Action>
QString fileErrorOf(Action action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.what();
    }
    return "no error";
}

/// A valid level that uses the whole format, with names, glyphs and properties that YAML would misread.
Level awkwardLevel(std::mt19937& random);

} // namespace navkiln::test
