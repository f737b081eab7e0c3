#include "game/platform/lock_file.h"

#include "game/platform/writable.h"

#include <QLockFile>

#include <system_error>

namespace steading {
namespace {

std::errc causeOf(QLockFile::LockError error)
{
    if (error == QLockFile::LockFailedError)
        return std::errc::device_or_resource_busy;
    return error == QLockFile::PermissionError ? std::errc::permission_denied : std::errc::io_error;
}

} // namespace

Result<LockFile> LockFile::take(const std::filesystem::path& file)
{
    auto lock = std::make_unique<QLockFile>(QString::fromStdString(file.native()));
    // By default, a lock counts as stale once it is 30 seconds old.
    lock->setStaleLockTime(0);
    if (!lock->tryLock(0))
        return cannotWrite(file, std::make_error_code(causeOf(lock->error())));
    return LockFile(std::move(lock));
}

LockFile::LockFile(std::unique_ptr<QLockFile> lock) : m_lock(std::move(lock)) {}
LockFile::LockFile(LockFile&& other) noexcept = default;
LockFile& LockFile::operator=(LockFile&& other) noexcept = default;
LockFile::~LockFile() = default;

bool isLocked(const std::filesystem::path& file)
{
    // tryLock() goes by the process that the file names, but a power cut can leave it empty, and a copied home brings
    // another machine's. This goes by the kernel's lock, which the holder has too and which ends with it.
    QLockFile(QString::fromStdString(file.native())).removeStaleLockFile();
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

} // namespace steading
