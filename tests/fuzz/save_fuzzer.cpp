// Any bytes must be refused, or restore changes that the level then saves in a form that restores too.
#include "tests/runtime/exercise.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace navkiln;
    std::vector<std::uint8_t> bytes(data, data + size);
    constexpr std::size_t headerBytes = 16;
    if (size >= headerBytes) {
        const std::uint32_t sum = nav::checksum(std::span(bytes).subspan(headerBytes));
        std::memcpy(&bytes[headerBytes - sizeof sum], &sum, sizeof sum);
    }
    const runtime::LevelPtr level = runtime::openFile(NAVKILN_SOURCE_DIR "/tests/fixtures/format-1-prepared.nav");
    if (!level) {
        std::abort();
    }
    if (navkiln_restore_changes(level.get(), bytes.data(), size) == NAVKILN_OK) {
        bytes.resize(2 * size + 4096);
        if (test::exercise(level) > 0 || navkiln_save_changes(level.get(), bytes.data(), bytes.size(), &size) < 0 ||
            navkiln_restore_changes(level.get(), bytes.data(), size) < 0) {
            std::abort();
        }
    }
    return 0;
}
