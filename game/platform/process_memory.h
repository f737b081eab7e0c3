// Where the program's resident memory lies, from the kernel's list of its mappings and the allocator's own figures.
// Every resident page is counted under exactly one use.
#pragma once

#include "game/base/result.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace steading {

enum class MemoryUse : std::uint8_t {
    HeapInUse,
    HeapFree, ///< freed, but kept by the allocator
    Stacks,
    Program,
    Libraries,
    DriverCode, ///< the graphics driver's libraries, and the code that it generates
    DriverMaps, ///< of the graphics device, and those shared with the display
    Files,      ///< fonts, caches and the like
    Other,
};

struct ProcessMemory {
    static constexpr std::size_t uses = static_cast<std::size_t>(MemoryUse::Other) + 1;

    std::array<std::int64_t, uses> bytes{};

    [[nodiscard]] std::int64_t operator[](MemoryUse use) const { return bytes.at(static_cast<std::size_t>(use)); }
    [[nodiscard]] std::int64_t& operator[](MemoryUse use) { return bytes.at(static_cast<std::size_t>(use)); }
    [[nodiscard]] std::int64_t resident() const;
};

/// It takes some milliseconds, for part of which other threads cannot allocate.
[[nodiscard]] Result<ProcessMemory> readProcessMemory();

/// What the allocator has handed out, resident or not.
struct HeapBytes {
    std::int64_t inArenas = 0;
    std::int64_t inOwnMappings = 0; ///< large blocks
};

/// `smaps` is the text of /proc/self/smaps. The kernel does not say which pages of the heap are in use, so those that
/// are not resident are taken to be free ones first.
[[nodiscard]] ProcessMemory sortMappings(std::string_view smaps, std::string_view programPath, HeapBytes heap);

} // namespace steading
