// A file which shows other threads and programs that something is in use. A crash leaves the file, but not the lock.
#pragma once

#include "game/base/result.h"

#include <filesystem>
#include <memory>

class QLockFile;

namespace steading {

/// Holds the lock for as long as it lives, and then removes the file. The path must be UTF-8.
class LockFile {
public:
    /// Does not wait. The error names the file and the cause.
    static Result<LockFile> take(const std::filesystem::path& file);

    LockFile(LockFile&& other) noexcept;
    LockFile& operator=(LockFile&& other) noexcept;
    ~LockFile();

private:
    explicit LockFile(std::unique_ptr<QLockFile> lock);

    std::unique_ptr<QLockFile> m_lock;
};

/// Whether a living program holds it. A file that nobody holds is removed.
bool isLocked(const std::filesystem::path& file);

} // namespace steading
