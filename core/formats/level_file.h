#pragma once

#include "core/bake/bake.h"
#include "core/formats/definitions.h"
#include "core/formats/files.h"
#include "core/level/entry_lines.h"
#include "core/level/level.h"

#include <QString>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace navkiln {

/// A level with the text that it was read from.
struct LevelFile {
    QString path;
    std::string text;
    Level level;
    std::shared_ptr<const Bake> bake; ///< Null with no `baked`; a default Bake when it is damaged.
    EntryLines lines;
    std::shared_ptr<const Definitions> definitions; ///< The game's, or null.
};

/// `path` names the text in errors, and image paths are relative to its folder. Throws FileError.
LevelFile parseLevelFile(std::string text, const QString& path);
LevelFile readLevelFile(const QString& path);
/// With these definitions, which may be null, and not those that lie above the path.
LevelFile parseLevelFile(std::string text, const QString& path, std::shared_ptr<const Definitions> definitions);

/// For copies that must open anywhere: their shared entries are written in full. Both throw FileError.
std::string selfContainedText(const Level& level, const Bake* bake, const QString& path);
LevelFile parseSelfContained(std::string text, const QString& path);

/// The file's text with another `baked`. No byte above that key changes. Throws FileError for a level that is
/// written as one `{...}`, which no key can follow.
std::string textWithBake(const LevelFile& file, const Bake& bake);

struct LevelText {
    std::string text;
    std::vector<std::string> lostComments; ///< Comments of the original that are not in the text.
};

/// The text to save at `path`. Whatever still equals `original` (which may be null) keeps its bytes, comments
/// included, so a one-cell edit is a one-line difference. `bake` may be null. Throws FileError rather than give a
/// text that would not open again. Changes to shared entries are not in it: saveSharedEdits() writes those.
LevelText levelText(const Level& level, const Bake* bake, const QString& path, const LevelFile* original);

/// Properties as the editor shows them: YAML text. Parsing throws FileError.
std::string propertiesText(const Property& properties);
Property parseProperties(const std::string& text);

} // namespace navkiln
