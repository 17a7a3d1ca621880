#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace navkiln {

/// Specialised beside an enum with `static constexpr std::array names`: its values' words, in order, as files, the
/// command line and the editor all spell them.
template <typename Enum>
struct Spelling;

template <typename Enum>
std::string nameOf(Enum value) {
    return Spelling<Enum>::names.at(static_cast<std::size_t>(value));
}

bool sameIgnoringCase(std::string_view a, std::string_view b);

/// The value that `word` spells, in any letter case.
template <typename Enum>
std::optional<Enum> parseName(std::string_view word) {
    for (std::size_t index = 0; index < Spelling<Enum>::names.size(); ++index) {
        if (sameIgnoringCase(word, Spelling<Enum>::names[index])) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

/// "never, one, always", for messages.
template <typename Enum>
std::string allNames() {
    std::string list;
    for (const char* name : Spelling<Enum>::names) {
        list += (list.empty() ? "" : ", ") + std::string(name);
    }
    return list;
}

} // namespace navkiln
