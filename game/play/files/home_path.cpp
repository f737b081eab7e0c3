#include "game/play/files/home_path.h"

#include <boost/algorithm/string/replace.hpp>

#include <cstdlib>
#include <filesystem>

namespace steading::play {

std::string withoutHome(std::string text)
{
    const char* variable = std::getenv("HOME"); // NOLINT(concurrency-mt-unsafe): only the start sets variables
    const std::filesystem::path home = std::filesystem::path(variable != nullptr ? variable : "").lexically_normal();
    std::error_code ignored;
    for (const std::filesystem::path& spelling : {std::filesystem::weakly_canonical(home, ignored), home}) {
        const std::filesystem::path folder = spelling.has_filename() ? spelling : spelling.parent_path();
        if (folder.is_absolute() && folder.has_filename())
            boost::replace_all(text, folder.string(), "~");
    }
    return text;
}

} // namespace steading::play
