// A folder for the parts of an output that is being made. It lies beside the output, because /tmp may be small.
#pragma once

#include "game/base/result.h"

#include <filesystem>
#include <memory>

class QTemporaryDir;

namespace steading {

/// It is removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Beside the file that `output` leads to. The error names the output and the cause.
    Result<> createBeside(const std::filesystem::path& output);

    /// Absolute, and UTF-8. Valid once it has been created.
    std::filesystem::path path() const;

private:
    std::unique_ptr<QTemporaryDir> m_folder;
};

} // namespace steading
