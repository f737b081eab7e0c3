// How large anything read from outside may be. Each limit lies far above real use, and past it comes a refusal that
// names it. docs/limits.md lists them, beside the largest real values.
#pragma once

#include "game/base/result.h"

#include <cstddef>
#include <string_view>

namespace steading::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

constexpr std::size_t gameFileBytes = 512 * mebibyte;
constexpr std::size_t sectionsInAFile = 65'536;
/// What one section of a game file, or a profile, may unpack to.
constexpr std::size_t unpackedBytes = 256 * mebibyte;
/// What the tables decoded from one section may take in memory.
constexpr std::size_t decodedBytes = 512 * mebibyte;

constexpr std::size_t textFileBytes = 16 * mebibyte;
constexpr std::size_t scriptSteps = 500'000;
constexpr std::size_t scriptLineBytes = 8192;
constexpr std::size_t tomlDotsInALine = 100;

constexpr std::size_t imageFileBytes = 1024 * mebibyte;
constexpr std::size_t imageSide = 65'536;
constexpr std::size_t imagePixels = std::size_t{1} << 30U;
/// An interlaced PNG or a progressive JPEG can only be unpacked whole.
constexpr std::size_t interlacedPixels = std::size_t{1} << 27U;

/// The TOML library bounds the nesting of values, but not that of dotted keys, which can overflow its stack.
Result<> checkTomlNesting(std::string_view text, std::string_view fileName);

} // namespace steading::limits
