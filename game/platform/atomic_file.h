// An output that is written piece by piece, and takes the place of the old file only when it is whole. A link is
// followed and keeps pointing at the file, which keeps its permissions. Errors name the file and the cause.
#pragma once

#include "game/base/result.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

class QSaveFile;

namespace steading {

/// Unless it is committed, it leaves nothing behind.
class AtomicFile {
public:
    static Result<AtomicFile> open(const std::filesystem::path& file);

    AtomicFile(AtomicFile&& other) noexcept;
    AtomicFile& operator=(AtomicFile&& other) noexcept;
    ~AtomicFile();

    /// The first failure of either is kept for commit().
    void write(std::span<const std::byte> bytes);
    void seek(std::int64_t offset);

    /// Call it once, and last. The file is on the disk when this returns.
    Result<> commit();

private:
    AtomicFile(std::filesystem::path name, std::unique_ptr<QSaveFile> file);

    std::filesystem::path m_name; ///< As the user spelt it.
    std::unique_ptr<QSaveFile> m_file;
    Result<> m_written;
};

} // namespace steading
