#include "tests/benchmarks/benchmark.h"

#include "game/profile/machine.h"
#include "game/sim/tick.h"
#include "tests/drivers/thread_time.h"

#include <CLI/CLI.hpp>
#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>

#include <cmath>

namespace steading::benchmarks {

double timeOf(const std::function<void()>& work)
{
    const double start = threadMicroseconds();
    work();
    return threadMicroseconds() - start;
}

double leastTimeOf(int tries, const std::function<void()>& work)
{
    double least = timeOf(work);
    while (--tries > 0)
        least = std::min(least, timeOf(work));
    return least;
}

World workingTown(TownSize size, const std::string& pressure)
{
    World world = *foundWorld({.pressure = pressure, .town = size});
    runTicks(world, ticksPerMonth);
    return world;
}

void runTicks(World& world, Ticks ticks)
{
    for (; ticks > 0; --ticks) {
        runTick(world);
        world.events.clear();
    }
}

QString outputOf(const QStringList& command)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.front(), command.mid(1));
    process.waitForFinished(-1);
    const QByteArray output = process.readAll();
    if (process.error() == QProcess::UnknownError && process.exitCode() == 0)
        return output;
    fmt::print(stderr, "This failed: {}\n{}\n", command.join(u' ').toStdString(), output.constData());
    return {};
}

double figureIn(QString output, const QString& label)
{
    const QRegularExpressionMatch match = QRegularExpression(label + R"("?:? *([\d.]+))").match(output.remove(','));
    return match.hasMatch() ? match.captured(1).toDouble() : std::nan("");
}

} // namespace steading::benchmarks

int main(int argc, char** argv)
{
    using namespace steading::benchmarks;
    const std::map<std::string, void (*)(const Options&, Scoreboard&)> all{
        {"history", benchmarkHistory}, {"profiler", benchmarkProfiler}, {"routes", benchmarkRoutes},
        {"scale", benchmarkScale},     {"start", benchmarkStart},       {"ticks", benchmarkTicks},
        {"window", benchmarkWindow},   {"worst", benchmarkWorstCases},  {"lists", benchmarkLists}};
    Options options;
    std::vector<std::string> chosen;
    CLI::App app("Measures the figures of docs/performance.md.", "./dev bench");
    app.add_option("benchmarks", chosen, "Those to run (all)")->check(CLI::IsMember(all));
    app.add_option("--program", options.program, "The game")->required()->check(CLI::ExistingFile);
    app.add_option("--grids", options.gridsFolder, "A folder of Moving AI grids, X.map with X.map.scen")
        ->check(CLI::ExistingDirectory);
    app.add_option("--years", options.years, "How long a history to seek in (2)")->check(CLI::Range(1, 100));
    CLI11_PARSE(app, argc, argv)

    const steading::profile::Machine machine = steading::profile::thisMachine();
    fmt::print("{}; {}\n\n", machine.cpu, machine.build);
    Scoreboard board([](std::string_view line) {
        fmt::print("{}", line);
        std::fflush(stdout);
    });
    for (const auto& [name, run] : all)
        if (chosen.empty() || std::ranges::count(chosen, name) > 0)
            run(options, board);
    return board.finish();
}
