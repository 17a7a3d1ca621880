#include "core/runtime/file/read_file.h"

#include "core/runtime/calls/failure.h"

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#ifdef _WIN32
#include <filesystem>
#endif

namespace navkiln::runtime {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

#ifdef _WIN32
using FileStatus = struct _stat64;

std::FILE* openForReading(const char* path, FileStatus& status) {
    const std::filesystem::path wide(reinterpret_cast<const char8_t*>(path));
    return _wstat64(wide.c_str(), &status) == 0 ? _wfopen(wide.c_str(), L"rb") : nullptr;
}
#else
using FileStatus = struct stat;

std::FILE* openForReading(const char* path, FileStatus& status) {
    return stat(path, &status) == 0 ? std::fopen(path, "rb") : nullptr;
}
#endif

} // namespace

bool readFile(const char* path, Block<std::uint8_t>& bytes, std::size_t& size) {
    FileStatus status{};
    const std::unique_ptr<std::FILE, FileCloser> file(openForReading(path, status));
    if (!file) {
        return fail(NAVKILN_CANNOT_READ, {std::strerror(errno)});
    }
    if ((status.st_mode & S_IFMT) != S_IFREG) {
        return fail(NAVKILN_CANNOT_READ, {"is not a file"});
    }
    if (!std::in_range<std::size_t>(status.st_size)) {
        return fail(NAVKILN_OUT_OF_MEMORY, {"is too large for this machine"});
    }
    size = static_cast<std::size_t>(status.st_size);
    bytes = unfilledBlock<std::uint8_t>(size);
    return std::fread(bytes.get(), 1, size, file.get()) == size || fail(NAVKILN_CANNOT_READ, {"cannot be read"});
}

} // namespace navkiln::runtime
