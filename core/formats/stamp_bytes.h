#pragma once

#include "core/level/edits/stamp.h"

#include <QByteArray>

namespace navkiln {

/// A stamp as the clipboard carries it between editors.
QByteArray stampBytes(const Stamp& stamp);

/// Absent when the bytes hold no stamp that this version can read.
std::optional<Stamp> parseStamp(const QByteArray& bytes);

} // namespace navkiln
