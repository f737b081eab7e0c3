#include "app/desktop/pictures.h"

#include "game/base/system/system_cause.h"
#include "game/platform/atomic_write.h"

#include <QBuffer>

namespace steading::desktop {

std::vector<std::uint8_t> pngOf(const QImage& picture, int quality)
{
    QBuffer png;
    picture.save(&png, "PNG", quality);
    return {png.data().begin(), png.data().end()};
}

QImage pictureIn(const std::vector<std::uint8_t>& png)
{
    return QImage::fromData(png.data(), static_cast<int>(png.size()), "PNG");
}

Result<> writePicture(const std::filesystem::path& file, const QImage& picture)
{
    const std::vector<std::uint8_t> png = pngOf(picture);
    if (png.empty()) {
        return Error{"%1: cannot write: %2", file.string(),
                     systemCause(std::make_error_code(std::errc::not_enough_memory))};
    }
    return writeAtomically(file, png);
}

} // namespace steading::desktop
