#include "game/profile_files/profile_files.h"

#include "game/base/limits.h"
#include "game/platform/read_file.h"
#include "game/profile/formats/profile_file.h"

namespace steading::profile {

Result<Budget> readBudget(const std::string& path)
{
    const Result<std::string> text = readTextFile(path);
    return text ? parseBudget(*text, path) : text.error();
}

Result<Profile> readProfileFile(const std::string& path)
{
    const Result<std::string> bytes = readFile(path, limits::unpackedBytes);
    if (!bytes)
        return bytes.error();
    Result<Profile> profile = decodeProfile(*bytes);
    if (!profile)
        return Error{"%1: %2", path, profile.error()};
    return profile;
}

} // namespace steading::profile
