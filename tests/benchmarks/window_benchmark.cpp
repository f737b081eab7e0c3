#include "tests/benchmarks/benchmark.h"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

namespace steading::benchmarks {

void benchmarkWindow(const Options& options)
{
    const auto meter = [&](const QString& what) {
        const std::string program = std::filesystem::path(options.program).parent_path() / "tests" / "window_meter";
        return outputOf({"env", "QT_QPA_PLATFORM=xcb", "xvfb-run", "--auto-servernum",
                         "--server-args=-screen 0 3840x2160x24", QString::fromStdString(program), what});
    };
    const auto figure = [](const QString& output, const QString& label) {
        return figureIn(output, label).value_or(NAN);
    };
    const double empty = figure(meter("empty"), "resident");
    report("window: memory of an empty one with OpenGL", fmt::format("{:.0f} MiB", empty));
    reportAtMost("window: the large town adds, beside history", figure(meter("memory"), "resident") - empty, 300,
                 " MiB");

    const QString docks = meter("docks");
    reportAtMost(fmt::format("window: all {} docks, in each of {:.0f} frames a second", figure(docks, "docks"),
                             figure(docks, "frames a second")),
                 figure(docks, "milliseconds a frame"), 2, " ms");
    report("window: making their reports, in each update", fmt::format("{:.2f} ms", figure(docks, "reports")));
}

} // namespace steading::benchmarks
