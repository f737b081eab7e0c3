// Another program, fed through its standard input. It shares our output and error streams, and needs no event loop.
#pragma once

#include "game/base/result.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

class QProcess;

namespace steading {

/// Ctrl+C reaches every process of a job. This one is shielded from it, so that it can finish what it has been fed.
class Process {
public:
    Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Waits for it, as finish() does.
    ~Process();

    /// Looks for the program on the PATH. The arguments must be UTF-8. The error gives the cause alone.
    Result<> start(const std::string& program, const std::vector<std::string>& arguments);

    /// Waits until the bytes have been taken. False once it has stopped reading.
    [[nodiscard]] bool feed(std::span<const std::byte> bytes);

    /// Ends its input and waits. True if it ran, and ended with status 0.
    bool finish();

private:
    std::unique_ptr<QProcess> m_process;
};

} // namespace steading
