#include "game/base/atomic_write.h"

#include <dirent.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace steading {
namespace {

namespace fs = std::filesystem;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

std::error_code writeAndSync(const fs::path& file, std::span<const std::uint8_t> contents)
{
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> out(std::fopen(file.c_str(), "wbe"), &std::fclose);
    const bool written = out && std::fwrite(contents.data(), 1, contents.size(), out.get()) == contents.size() &&
                         std::fflush(out.get()) == 0 && ::fsync(::fileno(out.get())) == 0;
    return written ? std::error_code() : lastError();
}

/// Makes the rename last. Some file systems cannot, and the file is whole either way.
void syncFolder(const fs::path& folder)
{
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), &::closedir);
    if (listing) {
        ::fsync(::dirfd(listing.get()));
    }
}

std::error_code replace(const fs::path& file, std::span<const std::uint8_t> contents)
{
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    const fs::path partial = fmt::format("{}.{}.partial", file.string(), ::gettid());
    std::error_code error = writeAndSync(partial, contents);
    if (!error && fs::exists(old)) {
        fs::permissions(partial, old.permissions(), ignored);
    }
    if (!error) {
        fs::rename(partial, file, error);
    }
    if (error) {
        fs::remove(partial, ignored);
        return error;
    }
    syncFolder(file.parent_path());
    return {};
}

} // namespace

Result<void> writeAtomically(const fs::path& file, std::span<const std::uint8_t> contents)
{
    std::error_code error;
    if (fs::exists(file, error) && !fs::is_regular_file(file, error)) {
        return Error{fmt::format("{}: cannot write: it is not a plain file", file.string())};
    }
    fs::path real = fs::absolute(file, error);
    if (!error) {
        real = fs::weakly_canonical(real, error);
    }
    if (!error) {
        error = replace(real, contents);
    }
    if (error) {
        return Error{fmt::format("{}: cannot write: {}", file.string(), error.message())};
    }
    return {};
}

Result<void> writeAtomically(const fs::path& file, std::string_view contents)
{
    return writeAtomically(file, std::span(reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()));
}

} // namespace steading
