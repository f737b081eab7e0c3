#include "app/cli/bench/history_bench.h"

#include "app/cli/play.h"
#include "game/history/state_reader.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/clock.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

namespace steading::cli {
namespace {

using history::History;
using history::mostNearKeyframes;
using history::nearKeyframeSpacing;
using play::Json;

class Timings {
public:
    template <class Work>
    void time(const Work& work)
    {
        const std::int64_t began = profile::wallNanoseconds();
        work();
        m_microseconds.push_back(static_cast<float>(profile::wallNanoseconds() - began) / 1000);
    }

    double median() const { return profile::medianOf(m_microseconds); }

private:
    std::vector<float> m_microseconds;
};

/// Takes keyframes as play does, and beside each copies as many bytes into a ring of as many buffers.
Json measureSnapshots(play::Game& game)
{
    const std::size_t bytes = reflect::bytesOf(history::stateValue(game.world().state));
    history::Keyframes keyframes(game.history().keyframes().budget());
    const reflect::Bytes source(bytes, 1);
    std::vector<reflect::Bytes> ring;
    Timings takes;
    Timings copies;
    Timings ticks;
    for (std::size_t round = 0; round < 4 * mostNearKeyframes; ++round) {
        ticks.time([&] { game.advance(nearKeyframeSpacing); });
        takes.time([&] { keyframes.take(game.history().place(), game.world().state); });
        ring.resize(keyframes.nearLimit(), source);
        copies.time([&] { std::memcpy(ring[round % ring.size()].data(), source.data(), bytes); });
    }
    return {
        {"bytes", bytes}, {"take_us", takes.median()}, {"memcpy_us", copies.median()}, {"spacing_us", ticks.median()}};
}

/// Every step back over several keyframes, so the costliest is among them.
Json measureStepsBack(History& history)
{
    Timings restores;
    Timings costliest;
    Ticks mostTicks = 0;
    for (Ticks step = 0; step < 5 * nearKeyframeSpacing; ++step) {
        const Tick target = history.now() - 1;
        const auto restore = [&] { std::ignore = history.beginSeek(history.branch().startOf(target)); };
        Timings other;
        ((target + 1).value % nearKeyframeSpacing == 0 ? costliest : other).time([&] {
            restores.time(restore);
            mostTicks = std::max(mostTicks, target - history.now());
            history.continueSeek(lastTick.value);
        });
    }
    return {{"most_ticks", mostTicks}, {"restore_us", restores.median()}, {"dearest_us", costliest.median()}};
}

Json measureSaves(const History& history)
{
    Timings copies;
    Timings packs;
    std::size_t bytes = 0;
    for (int round = 0; round < 5; ++round) {
        copies.time([&] { history.toFile(history::Extent::AllBranches); });
        const history::GameFile plain = history.toFile(history::Extent::Present);
        packs.time([&] { bytes = history::packGameFile(plain).size(); });
    }
    return {{"bytes", bytes},
            {"bytes_with_history", history::packGameFile(history.toFile(history::Extent::AllBranches)).size()},
            {"copy_us", copies.median()},
            {"pack_us", packs.median()}};
}

class HistoryBench : public PlayHost {
    Result<void, Stop> begin(play::Game& game) override
    {
        const Result<> allowed = game.history().mayRewind();
        return allowed ? Result<void, Stop>() : badInput(allowed.error());
    }

    Result<void, Stop> end(play::Game& game, const Output& output) override
    {
        const Json save = output.json["save"] = measureSaves(game.history());
        const Tick left = game.now();
        const Json snapshot = output.json["snapshot"] = measureSnapshots(game);
        const Json back = output.json["step_back"] = measureStepsBack(game.history());
        std::ignore = game.history().seek(left);

        const auto figure = [](const Json& json, const char* name) { return json.at(name).get<double>(); };
        output.text +=
            fmt::format("\nsnapshot   {:.2f} MB in {:.0f} us, {:.2f} times a memcpy\n", figure(snapshot, "bytes") / 1e6,
                        figure(snapshot, "take_us"), figure(snapshot, "take_us") / figure(snapshot, "memcpy_us"));
        output.text += fmt::format("step back  at most {} ticks and a restore: {:.0f} us, where a restore takes {:.0f} "
                                   "us and {} ticks of play {:.0f} us\n",
                                   figure(back, "most_ticks"), figure(back, "dearest_us"), figure(back, "restore_us"),
                                   nearKeyframeSpacing, figure(snapshot, "spacing_us"));
        output.text += fmt::format("save       {:.2f} MB, or {:.2f} MB with history; {:.0f} us on the simulation's "
                                   "thread, {:.0f} us to pack\n",
                                   figure(save, "bytes") / 1e6, figure(save, "bytes_with_history") / 1e6,
                                   figure(save, "copy_us"), figure(save, "pack_us"));
        return {};
    }
};

} // namespace

ExitStatus benchHistory(play::PlayOptions options)
{
    options.historyMegabytes = options.historyMegabytes.value_or(play::defaultHistoryMegabytes);
    HistoryBench bench;
    return play(options, bench);
}

} // namespace steading::cli
