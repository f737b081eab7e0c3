// Zstandard, for the sections of a file and for far keyframes.
#pragma once

#include "game/base/result.h"
#include "game/reflect/encoding/bytes.h"

namespace steading::history {

using reflect::Bytes;
using reflect::ByteView;

/// With a base, only what differs from it takes room, and the same base is needed to decompress.
Bytes compress(ByteView plain, ByteView base = {});

/// In a third of the time, and for what is mostly runs of one byte no larger.
Bytes compressQuickly(ByteView plain);

/// Refuses, before allocating, data that claims to be larger than any real section.
Result<Bytes> decompress(ByteView packed, ByteView base = {});

} // namespace steading::history
