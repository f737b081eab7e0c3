// Replacing a file so that, whatever goes wrong, the old contents or the new are there in full.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace steading {

/// The new contents of a file, written beside it by any means. They are thrown away unless they are committed.
/// A link is followed, and keeps pointing at the file. Errors name the file and the cause.
/// Where the file system allows, a draft has no name until it is whole, so a kill leaves nothing behind.
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// `ending` ends the draft's name, for a writer that takes the format from it. Another program needs one too.
    Result<> begin(const std::filesystem::path& file, std::string_view ending = {});
    /// Where to write. Empty before begin() and after commit().
    const std::filesystem::path& path() const { return m_path; }
    /// Syncs the draft, renames it over the file and syncs the folder.
    Result<> commit();

private:
    bool openNameless();
    bool openNamed();

    std::filesystem::path m_named;
    std::filesystem::path m_resolved;
    std::filesystem::path m_name; ///< FILE.THREAD.partial, which a nameless draft has only just before the rename.
    std::filesystem::path m_path;
    int m_descriptor = -1; ///< Holds a lock, which shows that the draft is not stale.
};

/// Removes the drafts that killed programs have left in a folder: those of saves, and of the file with this name.
void removeStaleDrafts(const std::filesystem::path& folder, const std::filesystem::path& fileName = {});

/// Whether the file could be written now, and is not write-protected. It removes stale drafts, too.
Result<> checkWritable(const std::filesystem::path& file);

/// Whether it is a folder, a device or a pipe, none of which a draft can replace.
bool isSpecialFile(const std::filesystem::path& file);

Result<> writeAtomically(const std::filesystem::path& file, std::span<const std::uint8_t> contents);
Result<> writeAtomically(const std::filesystem::path& file, std::string_view contents);

} // namespace steading
