// The file format's version, and the steps that bring an older file's tables up to it. A step edits
// the stored description and never names a live struct, so it stays true however those change.
#pragma once

#include "game/reflect/encoding/codec.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace steading::history {

/// Rises with each step. Adding, removing, reordering or widening a field needs none.
constexpr std::uint32_t formatVersion = 1;

/// A field, an enumerator or an alternative that has another name from format `since` on.
struct Renaming {
    std::uint32_t since = 0;
    std::string_view type;
    std::string_view from;
    std::string_view to;
};

/// Applies, in order, those of the steps that came after a file's format.
reflect::Migration migrationFrom(std::uint32_t format, std::span<const Renaming> steps);

/// The same, with the game's own steps.
reflect::Migration migrationFrom(std::uint32_t format);

} // namespace steading::history
