// What the running program asks of the system, or tells it, about itself.
#pragma once

#include <cstdint>

namespace steading {

std::int64_t processId();

bool standardErrorIsATerminal();

/// Makes the calling thread give way to the others. If the system refuses, the thread runs on as it was.
void lowerThreadPriority();

/// Hands the free pages in the middle of the heap back to the system, which the allocator would keep.
void releaseFreeMemory();

/// Makes a write past `ulimit -f` fail, so that it can be reported. By default it kills the program.
void ignoreFileSizeSignal();

} // namespace steading
