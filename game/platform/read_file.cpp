#include "game/platform/read_file.h"

#include "game/base/limits.h"
#include "game/base/system/system_cause.h"
#include "game/platform/text_encoding.h"

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace steading {

Result<std::string> readFile(const std::string& path, std::size_t maxBytes)
{
    const auto failure = [&] { return Error{"%1: %2", path, systemCause()}; };
    const auto tooLarge = [&] {
        return Error{"%1: larger than the limit of %2 MiB", path, maxBytes / limits::mebibyte};
    };
    // Not QFile, which can open only names that are UTF-8.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file)
        return failure();
    std::string bytes;
    std::error_code noSize;
    if (const std::uintmax_t size = std::filesystem::file_size(path, noSize); !noSize) {
        if (size > maxBytes)
            return tooLarge();
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        // A pipe or a device has no size to check beforehand.
        if (bytes.size() + count > maxBytes)
            return tooLarge();
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        return failure();
    return bytes;
}

Result<std::string> readTextFile(const std::string& path)
{
    const Result<std::string> bytes = readFile(path, limits::textFileBytes);
    if (!bytes)
        return bytes.error();
    Result<std::string> text = decodeText(*bytes);
    if (!text)
        return Error{"%1: %2", path, text.error()};
    return text;
}

} // namespace steading
