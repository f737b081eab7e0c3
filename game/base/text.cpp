#include "game/base/text.h"

#include "game/base/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <numeric>
#include <system_error>
#include <vector>

namespace steading {
namespace {

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}
char toLower(char c)
{
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

void appendUtf8(std::string& text, char32_t code)
{
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    const unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[following] | code >> (6 * following));
    for (unsigned i = following; i-- > 0;)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

/// `bytes` starts with its byte-order mark.
std::string fromUtf16(std::string_view bytes)
{
    const std::size_t high = bytes.starts_with("\xFE\xFF") ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) * 256U + static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        appendUtf8(text, code);
    }
    return text;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

} // namespace

Result<std::string> readFile(const std::string& path, std::size_t maxBytes)
{
    const auto failure = [&] { return Error{fmt::format("{}: {}", path, std::generic_category().message(errno))}; };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file)
        return failure();
    const auto tooLarge = [&] {
        return Error{fmt::format("{}: larger than the limit of {} MiB", path, maxBytes / limits::mebibyte)};
    };
    // A pipe or a device has no size, and is stopped as it is read.
    if (std::error_code sizeless; std::filesystem::file_size(path, sizeless) > maxBytes && !sizeless)
        return tooLarge();
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > maxBytes)
            return tooLarge();
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        return failure();
    return bytes;
}

Result<std::string> decodeText(std::string_view bytes)
{
    std::string converted;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        bytes = converted = fromUtf16(bytes);
    else if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    if (bytes.find('\0') != std::string_view::npos)
        return Error{"not text: it holds zero bytes, as UTF-16 without a byte-order mark does"};

    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] != '\r')
            text += bytes[at];
        else if (!bytes.substr(at).starts_with("\r\n"))
            text += '\n';
    }
    return text;
}

Result<std::string> readTextFile(const std::string& path)
{
    const Result<std::string> bytes = readFile(path, limits::textFileBytes);
    if (!bytes)
        return bytes.error();
    Result<std::string> text = decodeText(*bytes);
    if (!text)
        return Error{fmt::format("{}: {}", path, text.error().message)};
    return text;
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

std::string snakeCase(std::string_view name)
{
    std::string key;
    for (const char letter : name) {
        if (isUpper(letter) && !key.empty())
            key += '_';
        key += toLower(letter);
    }
    return key;
}

std::string suggestion(std::string_view word, std::span<const std::string> known)
{
    const std::string* best = nullptr;
    std::size_t least = std::min<std::size_t>(3, word.size());
    for (const std::string& candidate : known) {
        if (word.size() > candidate.size() + least)
            continue;
        if (const std::size_t distance = editDistance(word, candidate); distance < least) {
            least = distance;
            best = &candidate;
        }
    }
    return best ? fmt::format("; did you mean '{}'?", *best) : std::string();
}

} // namespace steading
