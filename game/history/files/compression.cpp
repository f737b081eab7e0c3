#include "game/history/files/compression.h"

#include "game/base/limits.h"

#include <zstd.h>

#include <bit>
#include <memory>
#include <new>

namespace steading::history {
namespace {

constexpr int usualLevel = 3;
constexpr int quickLevel = 1;

Bytes compressAt(int level, ByteView plain, ByteView base)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    if (!base.empty()) {
        // The window must reach back over the base, and only the long-distance matcher remembers so much.
        const auto window = static_cast<int>(std::bit_width(base.size() + plain.size()));
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, window);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
        ZSTD_CCtx_refPrefix(context.get(), base.data(), base.size());
    }
    // Left uninitialised, the room that goes unused never becomes resident.
    const std::size_t room = ZSTD_compressBound(plain.size());
    const auto packed = std::make_unique_for_overwrite<std::uint8_t[]>(room); // NOLINT(*-avoid-c-arrays)
    const std::size_t size = ZSTD_compress2(context.get(), packed.get(), room, plain.data(), plain.size());
    // With room for the worst case, only its own allocations can fail.
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return {packed.get(), packed.get() + size};
}

} // namespace

Bytes compress(ByteView plain, ByteView base)
{
    return compressAt(usualLevel, plain, base);
}

Bytes compressQuickly(ByteView plain)
{
    return compressAt(quickLevel, plain, {});
}

Result<Bytes> decompress(ByteView packed, ByteView base)
{
    // The codes for "unknown" and "malformed" are huge numbers too.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > limits::unpackedBytes) {
        return Error{"a section is malformed, or unpacks to more than the limit of %1 MiB",
                     limits::unpackedBytes / limits::mebibyte};
    }
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_DCtx_refPrefix(context.get(), base.data(), base.size());
    Bytes plain(size);
    if (ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), packed.data(), packed.size()) != size) {
        return Error{"a section cannot be decompressed"};
    }
    return plain;
}

} // namespace steading::history
