// The options of play that every subcommand and the window share, as plain values.
#pragma once

#include "game/base/message.h"
#include "game/protocol/files.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::play {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    CheckFailed = 1,  ///< An expectation, an invariant, a limit or a replay; or a difference.
    BadInput = 2,     ///< Bad arguments or a bad file.
    MachineLacks = 3, ///< No OpenGL, for instance.
};

/// Why a run ended early.
struct Stop {
    ExitStatus status = ExitStatus::BadInput;
    Message message;
};

constexpr std::uint32_t defaultHistoryMegabytes = 256;

struct PlayOptions {
    protocol::StartOptions start;
    std::string script;
    std::int64_t ticks = 0; ///< To run after the script.
    bool steward = false;
    bool check = false;
    std::string save;
    std::string record;
    std::vector<std::string> allowedFolders; ///< Where the script may write, besides the working folder.
    std::optional<std::uint32_t> historyMegabytes;
    unsigned threads = 0; ///< For loading; 0 means every core.
    std::string profile;  ///< "all", "hitches" or empty.
    bool json = false;
};

struct WindowOptions {
    PlayOptions play;
    bool startGiven = false; ///< Whether the arguments named a seed, a town or a file.
    std::string layout;      ///< "play", "profile", "test", or empty for the last one used.
    bool paused = false;
    std::string language;
    std::string quality; ///< "low", "medium", "high", or empty to suit the machine.
    bool cull = true;
};

} // namespace steading::play
