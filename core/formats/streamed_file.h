#pragma once

#include <QString>

#include <functional>
#include <ostream>

namespace navkiln {

using StreamWriter = std::function<void(std::ostream&)>;

/// As writeFile(), for bytes that are never all in memory. The stream has no buffer, so write in large pieces. The file
/// is left as it was when `write` throws.
void streamFile(const QString& path, const StreamWriter& write);

} // namespace navkiln
