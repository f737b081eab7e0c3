// Described values as bytes. The bytes carry the names of their fields, enumerators and
// alternatives, so they outlive changes to the structs: an added field keeps its default, a removed
// one is skipped, and order and integer widths may change freely. What else changes takes stored_values.h.
#pragma once

#include "game/base/result.h"
#include "game/reflect/encoding/bytes.h"
#include "game/reflect/encoding/schema.h"
#include "game/reflect/type.h"

namespace steading::reflect {

/// Tables are written by column and each column by byte plane, which compresses far better than rows.
Bytes encode(Value value);

/// The target should hold defaults. Any bytes are safe to give; after a failure, discard the target.
Result<void> decode(ByteView bytes, Target target);

} // namespace steading::reflect
