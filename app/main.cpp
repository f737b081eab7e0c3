#include "app/cli/command_line.h"
#include "app/desktop/run_window.h"
#include "game/runtime/interrupt.h"

#include <csignal>

int main(int argc, char** argv)
{
    using namespace steading;
    // A write past a limit on the size of files should fail, and be reported, rather than kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const int status = cli::runCommandLine(
        argc, argv, [&](const runtime::WindowOptions& options) { return desktop::runWindow(options, argc, argv); });
    runtime::endIfInterrupted();
    return status;
}
