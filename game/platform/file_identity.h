// Which file a name stands for, however it is spelt, and whether or not the file is there yet.
#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <string>

namespace steading {

/// Equal for all names of one file, links of both kinds included. It holds only until the file is made or replaced.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::string path; ///< Only of a file that is not there.

    auto operator<=>(const FileIdentity&) const = default;
};

FileIdentity identityOf(const std::filesystem::path& file);

/// An empty name stands for no file.
bool sameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Where a write would land: absolute, with every link followed, also one that leads to nothing yet.
std::filesystem::path resolvedPath(const std::filesystem::path& file, std::error_code& error);

/// At any depth. False if that cannot be told.
bool liesWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace steading
