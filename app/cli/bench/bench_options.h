// The arguments of `steading bench`.
#pragma once

#include "app/cli/capture/offscreen_view.h"
#include "game/play/options.h"

#include <string>
#include <vector>

namespace steading::cli {

struct BenchOptions {
    play::PlayOptions play;
    Ticks warmup = 0;
    Ticks speed = 1;
    bool draws = false;
    DrawOptions drawing;
    bool explains = false;

    std::vector<std::string> limits;
    std::string budget;
    std::string trace;
    std::string csv;
    std::string profileOut;
    std::string against;
    int runs = 5;
};

} // namespace steading::cli
