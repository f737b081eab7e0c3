// The few functions of libvips 8.13 or later that reading a picture takes, found when they are first asked for.
#pragma once

#include "game/base/result.h"

#include <cstddef>

namespace steading {

struct VipsImage;
struct VipsRegion;

/// Those with `...` take named options, ended by a null pointer.
struct VipsLibrary {
    // Values of VipsAccess, VipsFailOn and VipsBandFormat.
    static constexpr int sequential = 1;
    static constexpr int failOnError = 2;
    static constexpr int unsignedBytes = 0;
    static constexpr int unsignedShorts = 2;

    VipsImage* (*open)(const void* bytes, std::size_t size, const char* options, ...) = nullptr;
    int (*toDoubles)(VipsImage* in, VipsImage** out, ...) = nullptr;
    int (*widthOf)(const VipsImage*) = nullptr;
    int (*heightOf)(const VipsImage*) = nullptr;
    int (*bandsOf)(const VipsImage*) = nullptr;
    int (*formatOf)(const VipsImage*) = nullptr;
    int (*hasAlpha)(VipsImage*) = nullptr;
    std::size_t (*typeOfField)(const VipsImage*, const char* name) = nullptr;
    VipsRegion* (*regionOf)(VipsImage*) = nullptr;
    void* (*fetch)(VipsRegion*, int left, int top, int width, int height, std::size_t* size) = nullptr;
    char* (*takeErrors)() = nullptr;
    void (*freeMemory)(void*) = nullptr;
    void (*release)(void* object) = nullptr;
};

/// Safe on any thread.
const Result<VipsLibrary>& vipsLibrary();

} // namespace steading
