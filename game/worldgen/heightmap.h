// Reads a picture as the lie of the land.
#pragma once

#include "game/base/grid.h"
#include "game/base/result.h"

namespace steading {

/// The brightness of any PNG as it looks over black, stretched to `side` by `side` and from 0 to `unit`. Rows are
/// averaged as they are read, so memory does not grow with the picture.
Result<Grid<int>> readHeightmap(const std::string& path, int side);

} // namespace steading
