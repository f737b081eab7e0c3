#include "game/render/png_file.h"

#include "game/platform/atomic_write.h"

#include <png.h>

namespace steading::render {

Result<> writePng(const std::string& path, const scene::Image& image)
{
    std::vector<std::uint8_t> opaque;
    opaque.reserve(image.pixels.size() * 3);
    for (const scene::Colour& pixel : image.pixels)
        opaque.insert(opaque.end(), {pixel.red, pixel.green, pixel.blue});

    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    png.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<std::uint8_t> file(size);
    if (png_image_write_to_memory(&png, file.data(), &size, 0, opaque.data(), 0, nullptr) == 0)
        return Error{"%1: cannot write: %2", path, png.message};
    return writeAtomically(path, std::span(file).first(size));
}

} // namespace steading::render
