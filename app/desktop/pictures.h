// Pictures of the window as PNG, in memory and on disk.
#pragma once

#include "game/base/result.h"

#include <QImage>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace steading::desktop {

/// Empty if the picture is. `quality` is as for QImage::save: the higher, the faster and the larger.
[[nodiscard]] std::vector<std::uint8_t> pngOf(const QImage& picture, int quality = -1);

[[nodiscard]] QImage pictureIn(const std::vector<std::uint8_t>& png);

/// An older file stays whole until the new one is.
Result<> writePicture(const std::filesystem::path& file, const QImage& picture);

} // namespace steading::desktop
