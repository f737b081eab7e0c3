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
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// `ending` ends the draft's name, for a writer that takes the format from it.
    Result<> begin(const std::filesystem::path& file, std::string_view ending = {});
    /// Where to write. Empty before begin() and after commit().
    const std::filesystem::path& path() const { return m_path; }
    /// Syncs the draft, renames it over the file and syncs the folder.
    Result<> commit();

private:
    std::filesystem::path m_named;
    std::filesystem::path m_resolved;
    std::filesystem::path m_path;
};

/// Whether it is a folder, a device or a pipe, none of which a draft can replace.
bool isSpecialFile(const std::filesystem::path& file);

Result<> writeAtomically(const std::filesystem::path& file, std::span<const std::uint8_t> contents);
Result<> writeAtomically(const std::filesystem::path& file, std::string_view contents);

} // namespace steading
