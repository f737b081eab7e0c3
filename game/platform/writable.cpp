#include "game/platform/writable.h"

#include "game/base/system/system_cause.h"
#include "game/platform/file_identity.h"
#include "game/platform/text_encoding.h"

#include <unistd.h>

#include <cerrno>

namespace steading {
namespace {

namespace fs = std::filesystem;

Result<fs::path> resolvedOutput(const fs::path& output)
{
    std::error_code error;
    fs::path resolved = resolvedPath(output, error);
    if (error)
        return cannotWrite(output, error);
    // Qt takes every name for UTF-8, and so would write to another file.
    if (!isUtf8(resolved.native()))
        return Error{"%1: cannot write: the path %2 is not UTF-8", output.native(), resolved.native()};
    return resolved;
}

} // namespace

Error cannotWrite(const fs::path& file, const std::error_code& cause)
{
    return Error{"%1: cannot write: %2", file.native(), systemCause(cause)};
}

Error cannotWrite(const fs::path& file)
{
    return cannotWrite(file, {errno, std::generic_category()});
}

bool isSpecialFile(const fs::path& file)
{
    std::error_code ignored;
    return fs::exists(file, ignored) && !fs::is_regular_file(file, ignored);
}

Result<fs::path> replaceablePath(const fs::path& file)
{
    if (isSpecialFile(file) || !file.has_filename())
        return Error{"%1: cannot write: it is not a plain file", file.native()};
    Result<fs::path> resolved = resolvedOutput(file);
    if (resolved && ::access(resolved->c_str(), W_OK) != 0 && errno != ENOENT)
        return cannotWrite(file);
    return resolved;
}

Result<> checkFolderWritable(const fs::path& folder)
{
    const Result<fs::path> resolved = resolvedOutput(folder);
    if (!resolved)
        return resolved.error();
    fs::path nearest = *resolved;
    std::error_code error;
    while (!fs::exists(nearest, error) && !error)
        nearest = nearest.parent_path();
    if (error)
        return cannotWrite(folder, error);
    // The dot makes it fail for a plain file, too.
    if (::access((nearest / ".").c_str(), W_OK | X_OK) != 0)
        return cannotWrite(folder);
    return {};
}

} // namespace steading
