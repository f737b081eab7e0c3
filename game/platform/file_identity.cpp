#include "game/platform/file_identity.h"

#include <sys/stat.h>

#include <algorithm>

namespace steading {

namespace fs = std::filesystem;

FileIdentity identityOf(const fs::path& file)
{
    std::error_code error;
    const fs::path resolved = resolvedPath(file, error);
    const fs::path& path = error ? file : resolved;
    if (struct stat facts{}; ::stat(path.c_str(), &facts) == 0)
        return {facts.st_dev, facts.st_ino, {}};
    return {.path = path.string()};
}

bool sameFile(const fs::path& a, const fs::path& b)
{
    return !a.empty() && !b.empty() && identityOf(a) == identityOf(b);
}

fs::path resolvedPath(const fs::path& file, std::error_code& error)
{
    constexpr int mostLinks = 40;
    fs::path path = fs::absolute(file, error);
    // One round is not enough: it follows no link after the first part that is missing, as in "absent/../link".
    for (int round = 0; !error && round < mostLinks; ++round) {
        fs::path next = fs::weakly_canonical(path, error);
        if (std::error_code ignored; !error && fs::is_symlink(next, ignored))
            next = next.parent_path() / fs::read_symlink(next, error);
        if (next == path)
            return path;
        path = std::move(next);
    }
    if (!error)
        error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return {};
}

bool liesWithin(const fs::path& file, const fs::path& folder)
{
    std::error_code error;
    const fs::path outer = fs::canonical(folder, error);
    const fs::path inner = error ? fs::path() : resolvedPath(file, error);
    return !error && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

} // namespace steading
