#pragma once

#include <QImage>

#include <string>

namespace navkiln {

/// The bytes of a PNG file. They are made in memory so that writeFile() can replace a file whole.
std::string encodePng(const QImage& image);

} // namespace navkiln
