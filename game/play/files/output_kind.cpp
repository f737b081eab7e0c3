#include "game/play/files/output_kind.h"

#include "game/history/files/container.h"
#include "game/platform/atomic_write.h"

#include <fmt/format.h>

#include <fstream>

namespace steading::play {
namespace {

bool beginsWith(const std::string& file, std::string_view signature)
{
    std::string found(signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(found.data(), std::ssize(found));
    return found == signature;
}

} // namespace

Result<> checkReplaceable(const std::string& file, OutputKind kind)
{
    if (auto writable = checkWritable(file); !writable || !holdsAnything(file))
        return writable;
    if (kind == OutputKind::Game && !beginsWith(file, history::fileSignature))
        return Error{"%1: it is no save or replay, so a script may not write over it", file};
    if (kind == OutputKind::Picture && !beginsWith(file, "\x89PNG\r\n\x1A\n"))
        return Error{"%1: it is no PNG picture, so a script may not write over it", file};
    return {};
}

bool holdsAnything(const std::string& file)
{
    std::error_code error;
    return std::filesystem::file_size(file, error) > 0 && !error;
}

std::filesystem::path freeNameBeside(const std::filesystem::path& file)
{
    for (int number = 2;; ++number) {
        std::filesystem::path other = file;
        other.replace_filename(fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
        if (std::error_code ignored; !std::filesystem::exists(std::filesystem::symlink_status(other, ignored)))
            return other;
    }
}

} // namespace steading::play
