#include "game/play/game.h"
#include "game/profile/allocations.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/scene_builder/scene_builder.h"
#include "tests/benchmarks/benchmark.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <cmath>

namespace steading::benchmarks {
namespace {

constexpr Ticks ticksAnUpdate = 10;

/// Counted by valgrind three months in, less what loading and filling the caches take.
void reportInstructions(Scoreboard& board, const Options& options, const QString& town, Ticks ticks, double most)
{
    constexpr Ticks warmUp = 1500;
    const QTemporaryDir folder;
    const QString program = QString::fromStdString(options.program);
    const QString save = folder.filePath("town.steading");
    outputOf({program, "run", "--town", town, "--ticks", QString::number(3 * ticksPerMonth), "--save", save});
    const auto count = [&](Ticks length) {
        return figureIn(
            outputOf({"valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", program,
                      "run", "--load", save, "--threads", "1", "--ticks", QString::number(length)}),
            "refs");
    };
    board.atMost(fmt::format("{} town: instructions a tick", town.toStdString()),
                 (count(warmUp + ticks) - count(warmUp)) / static_cast<double>(ticks), most, "");
}

/// The longest update in the minute from an order on: ten ticks and the scene, and in the first the order itself, as
/// a player gives it, with what its undo needs.
void reportWorstUpdate(Scoreboard& board, std::string_view what, const World& start, const Command& order)
{
    play::Game game(makeWorld(start.rules, start.state), {});
    // A town in play has its routes at hand.
    game.advance(ticksPerMonth / 3);
    const World& world = game.world();
    // On one thread, whose processor time is then all of it.
    const auto scenes = *scene_builder::SceneBuilder::create(1);
    // From as far off as the camera goes, where the most is in sight.
    scene::Sight sight{{scene::openingView(world.state.town.centre)}};
    sight.cameras.front().zoom = scene::CameraPose::farthestZoom;
    auto scene = scenes->build(world, scene_builder::Continuity::Restored, sight);
    const auto update = [&] {
        game.advance(ticksAnUpdate);
        scene = scenes->build(world, scene_builder::Continuity::Played, sight);
    };
    bool given = false;
    double worst = timeOf([&] {
        given = static_cast<bool>(game.order(order));
        update();
    });
    for (Ticks done = 0; done < 60 * ticksPerSecond; done += ticksAnUpdate)
        worst = std::max(worst, timeOf(update));
    board.atMost(what, given ? worst / 1000 : std::nan(""), profile::HitchThresholds().milliseconds, " ms");
}

} // namespace

void benchmarkTicks(const Options& options, Scoreboard& board)
{
    World large = workingTown(TownSize::Large);
    std::vector<float> times(ticksPerMonth);
    const std::uint64_t allocations = profile::allocationCount();
    const double total = timeOf([&] {
        for (float& time : times) {
            const std::int64_t start = profile::wallNanoseconds();
            runTicks(large, 1);
            time = static_cast<float>(profile::wallNanoseconds() - start) / 1000;
        }
    });
    const auto allocated = static_cast<double>(profile::allocationCount() - allocations);
    board.atMost("large town: p99 of a tick over its mean", profile::statisticsOf(times).p99 / (total / ticksPerMonth),
                 10, "x");
    board.atMost("large town: allocations a tick", allocated / ticksPerMonth, 0.1, "");
    reportInstructions(board, options, "large", 12'000, 40'000);
    const QStringList bench{QString::fromStdString(options.program),
                            "bench",
                            "--town",
                            "large",
                            "--warmup",
                            "54000",
                            "--ticks",
                            "600",
                            "--json"};
    board.atMost("large town: peak memory with no window", figureIn(outputOf(bench), "peak_rss_mb"), 150, " MiB");
    reportInstructions(board, options, "huge", 3000, 400'000);
}

void benchmarkProfiler(const Options& /*options*/, Scoreboard& board)
{
    std::array<World, 2> twins{workingTown(TownSize::Large), workingTown(TownSize::Large)};
    profile::Recording recording;
    const auto updates = [&](int count, const std::function<void()>& work) {
        return timeOf([&] {
            for (int update = 0; update < count; ++update) {
                profile::beginIteration();
                work();
                profile::endIteration(profile::IterationKind::Update);
            }
        });
    };
    // Twin towns play the same ticks in short turns, one of them recorded. Each is recorded once in a round, and each
    // always follows the other, so that neither side has the warmer cache. The median shrugs off the machine's moods.
    std::vector<float> ratios;
    for (int round = 0; round < 301; ++round) {
        std::array<double, 2> plainAndRecorded{};
        for (const std::size_t turn : {0U, 1U}) {
            for (const std::size_t twin : {0U, 1U}) {
                const std::size_t recorded = twin ^ turn;
                std::optional<profile::Recorder> recorder;
                if (recorded == 1)
                    recorder.emplace(recording, "benchmark");
                plainAndRecorded[recorded] += updates(50, [&] { runTicks(twins[twin], ticksAnUpdate); });
            }
        }
        ratios.push_back(static_cast<float>(plainAndRecorded[1] / plainAndRecorded[0]));
    }
    board.atMost("profiler: slows the large town at speed 10 by", (profile::medianOf(ratios) - 1) * 100, 3, " %");

    const profile::Recorder recorder(recording, "benchmark");
    const double million = updates(1000, [] {
        for (int zone = 0; zone < 1000; ++zone) {
            STEADING_ZONE("empty");
        }
    });
    board.atMost("profiler: a zone, with its way into the ring", million / 1000, 40, " ns");
}

void benchmarkWorstCases(const Options& /*options*/, Scoreboard& board)
{
    const World world = workingTown(TownSize::Large);
    const path::CostMap& map = world.derived.router->map();
    const Area wholeMap{{0, 0}, Cell::at(map.width() - 1, map.height() - 1)};
    reportWorstUpdate(board, "worst update: the whole map ordered cleared", world, orders::Clear{wholeMap});
    reportWorstUpdate(board, "worst update: every building, road and bridge ordered down", world,
                      orders::Demolish{wholeMap});
    reportWorstUpdate(board, "worst update: a fire", world, orders::StartDisaster{Disaster::Fire, wholeMap.centre()});
}

void benchmarkStart(const Options& /*options*/, Scoreboard& board)
{
    const auto wallTimeOn = [](unsigned threads) {
        std::int64_t least = INT64_MAX;
        for (int attempt = 0; attempt < 7; ++attempt) {
            const std::int64_t start = profile::wallNanoseconds();
            const World world = *foundWorld({.map = MapSize::Large}, threads);
            (*scene_builder::SceneBuilder::create(threads))->build(world, scene_builder::Continuity::Restored);
            least = std::min(least, profile::wallNanoseconds() - start);
        }
        return static_cast<double>(least) / 1000;
    };
    const double one = wallTimeOn(1);
    board.report("start: generating and meshing a large map on one thread", one / 1000, " ms");
    board.atLeast("start: two threads against one", one / wallTimeOn(2), 1.5, "x");
}

} // namespace steading::benchmarks
