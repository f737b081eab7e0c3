// Scripts in the window: the console's lines, and what a script needs from the interface.
#pragma once

#include "game/base/message.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct Completions;
struct Frame;

/// Runs lines of the script language, after any that are still running.
struct RunScript {
    std::string text;
};

struct StopScript {};

struct ConsoleLine {
    Message text;
    bool error = false;
};

/// Asks for the words that could end this line.
struct CompleteLine {
    using Answer = Completions;

    std::string line;
};

struct Completions {
    std::vector<std::string> words; ///< Each replaces the line's last word, which may be empty.
};

/// Jump there, without easing. Cells, a factor on the opening view's closeness, and degrees.
struct MoveCamera {
    double x = 0;
    double y = 0;
    std::optional<double> zoom;
    std::optional<double> yaw;
};

/// Show this frame, write the picture, then send ScreenshotTaken: the script waits for it.
struct TakeScreenshot {
    std::string file;
    std::shared_ptr<const Frame> frame;
};

struct ScreenshotTaken {
    Message error; ///< Empty when the picture was written.
};

/// Close the window without a question: a script said so, or the starting script failed.
struct Quit {};

} // namespace steading::protocol
