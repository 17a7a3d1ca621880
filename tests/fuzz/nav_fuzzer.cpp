#include "tests/runtime/exercise.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string bytes(data, data + size);
    navkiln::test::reseal(bytes);
    if (const auto level = navkiln::runtime::openMemory(bytes.data(), bytes.size());
        level && navkiln::test::exercise(level) > 0) {
        std::abort();
    }
    return 0;
}
