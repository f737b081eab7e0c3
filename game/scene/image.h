// A picture in memory.
#pragma once

#include "game/scene/colour.h"

#include <vector>

namespace steading::scene {

/// Rows run from the top. The pixels have the layout of QImage::Format_RGBA8888.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    bool operator==(const Image&) const = default;
};

} // namespace steading::scene
