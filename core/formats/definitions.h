#pragma once

#include "core/level/level.h"

#include <QDir>

#include <memory>

// The file of terrains, agents, classes, tilesets and stamps that all the levels of a game share.

namespace navkiln {

struct Definitions {
    QString path;
    std::string text;
    Level entries; ///< As core/level/edits/sharing.h has them.
    bool hasStandIns = false;
};

/// The nearest such file in the folder or above it, up to the top of a git repository; empty if there is none.
QString definitionsPathFor(const QDir& folder);

/// Null if there are none. Throws FileError.
std::shared_ptr<const Definitions> findDefinitions(const QDir& folder);

/// The definitions, which may be null, with a blank entry for each that a level's text shares and they lack. Another
/// branch's level can be read with them, though its costs then mean nothing.
std::shared_ptr<const Definitions> withStandIns(const std::shared_ptr<const Definitions>& definitions,
                                                std::string_view levelText);

/// Writes into the definitions of a level in that folder what it has shared or changed since it had `known` of them.
/// The file is made in the folder if there is none. Comments stay. Returns the path if it wrote. Throws FileError.
QString saveSharedEdits(const Level& level, const Level& known, const QDir& folder);

} // namespace navkiln
