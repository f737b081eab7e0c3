// Walks the calling thread's stack by its unwind tables, so code needs no frame pointers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace steading {

/// Of one instruction of this process.
using CodeAddress = std::uintptr_t;

/// Deeper stacks lose their outermost frames.
constexpr std::size_t deepestStack = 96;

/// Fills `addresses`, innermost first, with an address inside each call that is under way, and gives their number. It
/// begins in the caller, or `skipped` frames further out. It allocates nothing from the heap, so an allocator may call
/// it. It gives none if it has interrupted itself.
std::size_t captureStack(std::span<CodeAddress> addresses, std::size_t skipped = 0);

/// The same for a signal's handler, which must call it directly. It begins with the instruction that was interrupted.
/// The thread must have called `captureStack` before.
std::size_t captureInterruptedStack(std::span<CodeAddress> addresses);

} // namespace steading
