#include "core/check/rules/rules.h"

namespace navkiln::rules {

void sourceChanged(CheckContext& context) {
    const std::optional<Source>& source = context.level().source;
    const std::optional<std::string> hash = source ? context.sourceHash(*source) : std::nullopt;
    if (!hash || *hash == source->hash) {
        return;
    }
    // A game's repository often has the level without the artist's files.
    const bool isMissing = hash->empty();
    context.report(
        {.rule = isMissing ? "source-missing" : "source-changed",
         .severity = isMissing ? Severity::Note : Severity::Warning,
         .message = "The level was imported from " + source->file +
                    (isMissing ? ", but that or a file that it uses is not there." : ", which has changed since."),
         .entry = EntryRef{Section::Source},
         .data = {{"source", source->file}},
         .fixes = isMissing ? std::vector<Fix>()
                            : std::vector{Fix{.label = "Re-import", .command = Fix::Command::Reimport}}});
}

} // namespace navkiln::rules
