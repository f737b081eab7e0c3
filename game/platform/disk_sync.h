// Waiting until what has been written would outlive a power cut. After a failure, errno has the cause.
#pragma once

#include <cstdio>
#include <filesystem>

namespace steading {

/// What is still in the stream's own buffer is not included.
[[nodiscard]] bool syncToDisk(std::FILE* file);
[[nodiscard]] bool syncToDisk(int descriptor);

/// Makes a rename in the folder last. Some file systems cannot, and the file is whole either way, so it never fails.
void syncFolder(const std::filesystem::path& folder);

} // namespace steading
