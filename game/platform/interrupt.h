// Ctrl+C, SIGTERM and SIGHUP. Once they are caught, the first only asks long work to stop, so that its files can still
// be written; a second ends the program at once.
#pragma once

namespace steading {

/// Call it once there is work worth keeping. A signal that is being ignored, as under nohup, stays so.
void catchInterrupts();

bool interrupted();

/// For a child process, between fork and exec: none of the three will reach it.
void blockInterrupts();

/// Becomes readable at the first signal, for an event loop. Valid after `catchInterrupts`.
int interruptDescriptor();

/// Ends the program by the signal that was caught, if one was, so that a shell's loop stops too. No destructor runs.
void endIfInterrupted();

} // namespace steading
