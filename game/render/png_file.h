// Writing pictures to disk.
#pragma once

#include "game/base/result.h"
#include "game/scene/image.h"

namespace steading::render {

/// The error names the file and the cause.
Result<> writePng(const std::string& path, const scene::Image& image);

} // namespace steading::render
