#pragma once

#include "core/base/error.h"
#include "core/text/wording.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the readers of text formats share.

namespace navkiln {

/// A fault in a text whose file is not known here. Whoever knows it turns this into a FileError.
struct TextError : Error {
    TextError(int at, const std::string& cause) : Error(cause), line(at) {}
    int line; ///< From 1; 0 for the text as a whole.
};

using Lines = std::vector<std::string_view>;

std::string_view withoutByteOrderMark(std::string_view text);

/// Each line keeps its ending, so that together they are the text again.
Lines splitLines(std::string_view text);

std::string_view withoutLineEnd(std::string_view line);
std::string_view withoutTrailingBlanks(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The number of spaces that the line starts with.
int indentOf(std::string_view line);

/// Removes the first run of characters that are not blank from `text`, and returns it. Empty when none is left.
std::string_view takeWord(std::string_view& text);

/// Decimal digits, with a minus sign or none, and nothing else.
std::optional<int> parseInteger(std::string_view text);

/// The first character of valid UTF-8 that is not empty.
std::string_view firstCharacter(std::string_view text);

bool isUtf8(std::string_view text);

/// Throws TextError unless the lines are UTF-8 with no control characters and no conflict markers from git.
void requireCleanText(const Lines& lines);

/// Whether git wrote this line to open, divide or close a conflict.
bool isConflictMarker(std::string_view line);

/// A user's text for a message: in quotes, on one line, and cut short when it is long.
std::string shown(std::string_view text);

} // namespace navkiln
