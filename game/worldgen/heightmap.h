// Turns a picture into the heights of the land.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/result.h"

#include <string>

namespace steading {

struct Heightmap {
    std::string name; ///< Of its file, for errors.
    std::string png;  ///< The file's bytes.
};

/// The brightness of any PNG as it looks over black, stretched to `side` by `side` and from 0 to `unit`. Rows are
/// averaged as they are decoded, so the picture is never unpacked whole.
Result<Grid<int>> decodeHeightmap(const Heightmap& heightmap, int side);

} // namespace steading
