#include "app/cli/command_line.h"
#include "app/desktop/run_window.h"
#include "game/platform/interrupt.h"
#include "game/platform/this_process.h"

int main(int argc, char** argv)
{
    using namespace steading;
    ignoreFileSizeSignal();
    const int status = cli::runCommandLine(
        argc, argv, [&](const play::WindowOptions& options) { return desktop::runWindow(options, argc, argv); });
    endIfInterrupted();
    return status;
}
