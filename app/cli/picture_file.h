#pragma once

#include "app/cli/command.h"
#include "core/formats/level_file.h"

class QImage;

// The --output of a command that can also draw its answer. Without that option, these do nothing.

namespace navkiln::cli {

Parameter pictureParameter(const std::string& subject);

/// Throws UsageError unless it names a PNG, and FileError if the level needs that file.
void requirePictureName(const Arguments& arguments, const LevelFile& file);

void writePicture(const Arguments& arguments, const std::function<QImage()>& draw);

} // namespace navkiln::cli
