// Zstandard, for the sections of a file and for far keyframes.
#pragma once

#include "game/base/result.h"
#include "game/reflect/encoding/bytes.h"

namespace steading::history {

using reflect::Bytes;
using reflect::ByteView;

Bytes compress(ByteView plain);

/// Refuses, before allocating, data that claims to be larger than any real section.
Result<Bytes> decompress(ByteView packed);

} // namespace steading::history
