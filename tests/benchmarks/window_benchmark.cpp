#include "tests/benchmarks/benchmark.h"

#include <fmt/format.h>

#include <filesystem>

namespace steading::benchmarks {

void benchmarkWindow(const Options& options, Scoreboard& board)
{
    const auto meter = [&](const QString& what) {
        const std::string program = std::filesystem::path(options.program).parent_path() / "tests" / "window_meter";
        return outputOf({"env", "STEADING_SCREEN=3840x2160", STEADING_ON_X11, QString::fromStdString(program), what});
    };
    const double empty = figureIn(meter("empty"), "resident");
    board.report("window: memory of an empty one with OpenGL", empty, " MiB");
    board.atMost("window: the large town adds, beside history", figureIn(meter("memory"), "resident") - empty, 300,
                 " MiB");

    const QString loading = meter("loading");
    board.atMost("window: longest stall on opening with the vast town", figureIn(loading, "first game"), 200, " ms");
    board.atMost("window: longest stall on founding it after another", figureIn(loading, "next game"), 200, " ms");
    board.report("window: longest stall in play there, which is one frame", figureIn(loading, "steady frame"), " ms");
    board.atMost("window: memory with the vast town", figureIn(loading, "resident"), 2048, " MiB");

    const QString docks = meter("docks");
    board.atMost(fmt::format("window: all {} docks at their own pace, in a frame of 1/60 s", figureIn(docks, "docks")),
                 figureIn(docks, "unthrottled"), 2, " ms");
    board.report("window: then the longest that one is out of date", figureIn(docks, "usual wait"), " ms");
    board.report("window: making their reports, in each update", figureIn(docks, "reports"), " ms");
    board.report("window: frames a second while the view is drawn too", figureIn(docks, "frames a second"), "");
    board.report("window: the docks in each of those, held to their time budget",
                 figureIn(docks, "milliseconds a frame"), " ms");
    board.report("window: then the longest that one is out of date", figureIn(docks, "throttled wait"), " ms");
}

} // namespace steading::benchmarks
