// One run of ffmpeg, which may be fed through its standard input.
#pragma once

#include "app/cli/subcommand.h"
#include "game/base/result.h"

#include <sys/types.h>

#include <span>
#include <vector>

namespace steading::cli {

class Ffmpeg {
public:
    Ffmpeg() = default;
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    ~Ffmpeg() { finish(); }

    /// A machine without ffmpeg gets MachineLacks.
    Result<void, Stop> start(std::vector<std::string> arguments);
    /// False once it has stopped reading.
    [[nodiscard]] bool feed(std::span<const std::byte> bytes) const;
    /// Ends its input and waits. Returns whether it ended well; if not, it has said why on standard error.
    bool finish();

private:
    pid_t m_process = 0;
    int m_input = -1;
};

} // namespace steading::cli
