#pragma once

#include "core/level/level.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace navkiln {

enum class Severity { Error, Warning, Note };

template <>
struct Spelling<Severity> {
    static constexpr std::array names{"error", "warning", "note"};
};

/// One member of a finding's `data`.
struct Fact {
    std::string name;
    std::variant<double, std::string, Cell, std::vector<Cell>, std::vector<std::string>, std::vector<Fact>> value;
};

/// The value of the fact with that name, or null.
template <typename Value>
const Value* findFact(const std::vector<Fact>& facts, std::string_view name) {
    const Fact* fact = findNamed(facts, name);
    return fact ? std::get_if<Value>(&fact->value) : nullptr;
}

struct Fix {
    std::string label; ///< Short enough for a button: "Set the scale to 0.5".
    /// Safe to call on a level that has changed since the check. Empty for a fix that is a command.
    std::function<void(Level&)> apply;
    enum class Command { Bake, Reimport } command = Command::Bake;
};

Fix moveMarkerFix(std::string label, std::string marker, Cell to);
Fix removeFencesFix(std::vector<Fence> fences);

/// For a finding's data: "4,2:S", which is "4:S" in row 2 of the file.
std::vector<std::string> fenceNames(Topology topology, std::span<const Fence> fences);

/// A way across the map that shows a finding.
struct Walk {
    struct Event {
        std::size_t step = 0; ///< An index in `cells`.
        std::string label;    ///< "take red-key".
    };

    std::vector<Cell> cells;
    std::vector<Event> events;
};

/// Why something fails, and what would mend it.
struct Explanation {
    std::string reason; ///< A word for programs, such as "sealed".
    std::string words;  ///< A clause for people.
    std::vector<Cell> cells;
    Walk walk;
    std::vector<Fact> data;
    std::vector<Fix> fixes;
    std::vector<Fence> fences;
};

struct Finding {
    std::string rule;
    Severity severity = Severity::Error;
    std::string message;
    std::vector<Cell> cells;
    std::optional<EntryRef> entry; ///< What to select in the editor, and whose line to print.
    std::vector<Fact> data;
    std::vector<Fix> fixes;     ///< The best first.
    std::vector<Cell> culprits; ///< What to point at, where that is not `cells`.
    Walk walk;
    std::vector<Fence> fences; ///< Those that are in the way.

    /// In a world, the level that shows the finding, where that is not the one that it is about.
    struct Scene {
        int level = 0;
        std::vector<Cell> cells;
    };
    std::optional<Scene> scene;

    /// Continues the message.
    void explain(Explanation told);
    bool isAccepted() const { return findNamed(data, "accepted") != nullptr; }
};

} // namespace navkiln
