// Reads pictures with libvips, which tells their format and unpacks most of them a few rows at a time. It is loaded
// with the first picture, so that a run with none pays neither its time nor its memory.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/result.h"

#include <string>

namespace steading {

/// The brightness of a picture as it looks over black, or the heights of an elevation model, in a unit of no meaning.
/// A picture whose longer side has more than `longestSide` pixels is averaged down to that, in proportion. What has no
/// data is as low as the lowest that has. The error names the file.
Result<Grid<std::int64_t>> readBrightness(const std::string& path, int longestSide);

} // namespace steading
