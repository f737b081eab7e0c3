#include "game/platform/vips_library.h"

#include <QLibrary>

namespace steading {
namespace {

Result<VipsLibrary> loadVips()
{
    constexpr int abiVersion = 42;
    QLibrary library(QStringLiteral("vips"), abiVersion);
    bool whole = true;
    const auto find = [&]<class Function>(Function*& function, const char* name) {
        function = reinterpret_cast<Function*>(library.resolve(name));
        whole = whole && function != nullptr;
    };
    VipsLibrary vips;
    find(vips.open, "vips_image_new_from_buffer");
    find(vips.toDoubles, "vips_cast_double");
    find(vips.widthOf, "vips_image_get_width");
    find(vips.heightOf, "vips_image_get_height");
    find(vips.bandsOf, "vips_image_get_bands");
    find(vips.formatOf, "vips_image_get_format");
    find(vips.hasAlpha, "vips_image_hasalpha");
    find(vips.typeOfField, "vips_image_get_typeof");
    find(vips.regionOf, "vips_region_new");
    find(vips.fetch, "vips_region_fetch");
    find(vips.takeErrors, "vips_error_buffer_copy");
    find(vips.freeMemory, "g_free");
    find(vips.release, "g_object_unref");

    int (*start)(const char* program) = nullptr;
    void (*blockUntrusted)(int) = nullptr;
    void (*keepOperations)(int most) = nullptr;
    using LogHandler = void (*)(const char*, int, const char*, void*);
    unsigned (*handleLog)(const char* domain, int levels, LogHandler, void*) = nullptr;
    find(start, "vips_init");
    find(blockUntrusted, "vips_block_untrusted_set");
    find(keepOperations, "vips_cache_set_max");
    find(handleLog, "g_log_set_handler");
    if (!whole)
        return Error{"reading a picture needs libvips, 8.13 or later: %1", library.errorString().toStdString()};

    // It warns of what does no harm, such as the tags of a GeoTIFF that it does not know.
    constexpr int warningsAndBelow = 0xF0;
    handleLog("VIPS", warningsAndBelow, [](const char*, int, const char*, void*) {}, nullptr);
    if (start("steading") != 0)
        return Error{"libvips could not be started"};
    blockUntrusted(1);
    keepOperations(0); // a kept one would outlive the bytes that it reads
    return vips;
}

} // namespace

const Result<VipsLibrary>& vipsLibrary()
{
    static const Result<VipsLibrary> library = loadVips();
    return library;
}

} // namespace steading
