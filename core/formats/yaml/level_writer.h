#pragma once

#include "core/formats/level_file.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/node.h"

#include <QDir>

namespace navkiln::yaml {

/// Writes the part of a file above `baked`, and gives only a text that reads back as the level. Throws TextError
/// for a level that no file can hold. Its arguments must outlive it.
class LevelWriter {
public:
    /// `original` has no lines when the level has never been in a file.
    LevelWriter(const Level& level, const QDir& folder, const FileParts& original);

    LevelText fresh() const;
    /// The original with as little rewritten as can be. `before` is the level that it holds.
    LevelText edited(const Level& before, const QDir& beforeFolder) const;

private:
    LevelText verified(std::string text) const;

    const Level& level_;
    QDir folder_;
    const FileParts& original_;
    Node written_;
    Node tidy_;
};

} // namespace navkiln::yaml
