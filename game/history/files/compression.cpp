#include "game/history/files/compression.h"

#include "game/base/limits.h"

#include <fmt/format.h>
#include <zstd.h>

#include <new>

namespace steading::history {
namespace {

constexpr int level = 3;

} // namespace

Bytes compress(ByteView plain)
{
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), level);
    // With room for the worst case, only its own allocations can fail.
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

Result<Bytes> decompress(ByteView packed)
{
    // The codes for "unknown" and "malformed" are huge numbers too.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > limits::unpackedBytes) {
        return Error{fmt::format("a section is malformed, or unpacks to more than the limit of {} MiB",
                                 limits::unpackedBytes / limits::mebibyte)};
    }
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) {
        return Error{"a section cannot be decompressed"};
    }
    return plain;
}

} // namespace steading::history
