#include "core/formats/yaml/level_writer.h"

#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/splice.h"

#include <set>

namespace navkiln::yaml {

LevelWriter::LevelWriter(const Level& level, const QDir& folder, const FileParts& original)
    : level_(level), folder_(folder), original_(original), written_(parse(original.level)),
      tidy_(levelTree(level, folder, written_)) {}

LevelText LevelWriter::fresh() const {
    return verified(membersText(tidy_, original_.indent, original_.eol));
}

LevelText LevelWriter::edited(const Level& before, const QDir& beforeFolder) const {
    const Node tidyBefore = levelTree(before, beforeFolder, written_);
    const Change change{&written_, &tidyBefore, &tidy_};
    if (!change.edited()) {
        return {joined(original_.level)};
    }
    if (written_.block) {
        const SourceText source(original_.level, written_);
        for (const Rewrite rewrite : {Rewrite::Edits, Rewrite::Aliases, Rewrite::Sections}) {
            try {
                return verified(splice(source, change, rewrite, original_.eol));
            } catch (const TextError&) {
                continue;
            }
        }
    }
    return fresh();
}

LevelText LevelWriter::verified(std::string text) const {
    const Lines lines = splitLines(text);
    const Node root = parse(lines);
    // A level may differ from what is read back in what a file does not keep, such as a `..` in a path.
    if (const Level read = readLevel(root, folder_); read != level_ && levelTree(read, folder_, written_) != tidy_) {
        throw TextError(0, "its text reads back as another level");
    }
    const std::vector<std::string> comments = SourceText(lines, root).comments();
    std::multiset<std::string_view> unmatched(comments.begin(), comments.end());
    std::vector<std::string> lost;
    for (std::string& comment : SourceText(original_.level, written_).comments()) {
        if (!unmatched.extract(comment)) {
            lost.push_back(std::move(comment));
        }
    }
    return {std::move(text), std::move(lost)};
}

} // namespace navkiln::yaml
