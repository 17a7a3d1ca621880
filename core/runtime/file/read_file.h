#pragma once

#include "core/base/large_array.h"

#include <cstdint>

namespace navkiln::runtime {

/// All of the file at a UTF-8 path. It uses C's streams, since WebAssembly has no <filesystem>.
bool readFile(const char* path, Block<std::uint8_t>& bytes, std::size_t& size);

} // namespace navkiln::runtime
