#include "game/analysis/moments.h"

#include "game/history/replays/rerecord.h"
#include "game/play/game.h"
#include "game/profile/entity_times.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/sim/tick.h"
#include "game/world/citizen_queries.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::analysis {
namespace {

using protocol::CostRow;

constexpr std::size_t runCount = 5;
constexpr Ticks warmingTicks = 60 * ticksPerSecond;
constexpr std::size_t entitiesListed = 100;

/// Plays the orders of each tick in the range and then the tick; of an empty range, the orders alone.
void play(World& world, std::span<const history::Order> orders, Ticks ticks, const std::stop_token& stop)
{
    auto next = std::ranges::lower_bound(orders, world.state.tick, {}, &history::Order::tick);
    for (Ticks done = 0; done < std::max<Ticks>(ticks, 1) && !stop.stop_requested(); ++done) {
        for (; next != orders.end() && next->tick <= world.state.tick; ++next) {
            STEADING_ZONE("orders");
            std::ignore = history::perform(world, next->action);
        }
        if (ticks > 0)
            runTick(world);
        world.events.clear();
    }
}

struct TimedRun {
    double microseconds = 0;
    std::vector<CostRow> phases;
    std::vector<profile::EntityCost> entities;
};

TimedRun timedRun(World& world, std::span<const history::Order> orders, Ticks ticks, const std::stop_token& stop)
{
    profile::Recording recording({.zoneBytes = 0}); // Only the totals are read.
    profile::Recorder recorder(recording, "run again");
    profile::EntityTimes entityTimes;
    recorder.begin();
    play(world, orders, ticks, stop);
    recorder.end(profile::IterationKind::Task);

    TimedRun run{.entities = entityTimes.costs()};
    recording.read([&](const profile::Profile& timings) {
        run.microseconds = timings.tasks.iterations.back().busyUs;
        for (const profile::TimeColumn& phase : timings.tasks.phases)
            run.phases.push_back({phase.name, phase.total});
    });
    std::ranges::stable_sort(run.phases, std::greater(), &CostRow::microseconds);
    return run;
}

EntityRef entityOf(const profile::EntityCost& cost)
{
    constexpr std::array<std::pair<std::string_view, EntityKind>, 5> tables{{{"citizens", EntityKind::Citizen},
                                                                             {"buildings", EntityKind::Building},
                                                                             {"features", EntityKind::Feature},
                                                                             {"herds", EntityKind::Herd},
                                                                             {"roadworks", EntityKind::Roadwork}}};
    const auto table = std::ranges::find_if(tables, [&](const auto& known) { return known.first == cost.kind; });
    return table == tables.end() ? EntityRef() : EntityRef{table->second, cost.index, cost.generation};
}

/// Sums costs by key. They come costliest first, so each sum is named after, and links to, its costliest part.
template <class KeyOf, class NameOf>
std::vector<CostRow> sumBy(const std::vector<profile::EntityCost>& costs, const KeyOf& keyOf, const NameOf& nameOf)
{
    std::vector<CostRow> rows;
    std::map<std::invoke_result_t<KeyOf, profile::EntityCost>, std::size_t> rowOfKey;
    for (const profile::EntityCost& cost : costs) {
        const auto [place, isNew] = rowOfKey.try_emplace(keyOf(cost), rows.size());
        if (isNew)
            rows.push_back({.name = nameOf(cost), .entity = entityOf(cost)});
        rows[place->second].microseconds += cost.microseconds;
        rows[place->second].calls += cost.calls;
    }
    std::ranges::stable_sort(rows, std::greater(), &CostRow::microseconds);
    return rows;
}

void listCosts(protocol::RunAgainAnswer& answer, const World& world, const std::vector<profile::EntityCost>& costs)
{
    const auto kindOf = [](const profile::EntityCost& cost) { return cost.kind; };
    const auto jobOf = [](const profile::EntityCost& cost) { return fmt::format("{} ({})", cost.job, cost.kind); };
    const auto idOf = [](const profile::EntityCost& cost) {
        return std::tuple(cost.kind, cost.index, cost.generation);
    };
    const auto titleOf = [&](const profile::EntityCost& cost) {
        const EntityRef entity = entityOf(cost);
        const Citizen* citizen =
            entity.kind == EntityKind::Citizen ? world.state.citizens.find(entity.id<Citizen>()) : nullptr;
        const std::string name = citizen != nullptr ? " " + nameOf(world, *citizen) : "";
        return fmt::format("{}[{}]{}: {}", cost.kind, cost.index, name, cost.job);
    };
    answer.kinds = sumBy(costs, kindOf, kindOf);
    answer.jobs = sumBy(costs, jobOf, jobOf);
    answer.entities = sumBy(costs, idOf, titleOf);
    answer.entities.resize(std::min(answer.entities.size(), entitiesListed));
}

bool reaches(const history::Excerpt& excerpt, Tick tick)
{
    return excerpt.start.place.position.tick <= tick && tick <= excerpt.end;
}

Message outOfReach(Tick tick)
{
    return Message{"tick %1 is not in this branch's history", tick.value};
}

} // namespace

history::Excerpt excerptForRunningAgain(const history::History& history, const protocol::RunAgain& request)
{
    return history.excerptFrom(request.from -
                               std::clamp<Ticks>(request.from - history.record().first, 0, warmingTicks));
}

protocol::RunAgainAnswer runAgain(const history::Excerpt& excerpt, const protocol::RunAgain& request,
                                  const std::stop_token& stop)
{
    if (!reaches(excerpt, request.from))
        return {request, outOfReach(request.from)};
    auto keyframe = excerpt.start.unpack(*excerpt.rules);
    if (!keyframe)
        return {request, keyframe.error()};
    World world = makeWorld(excerpt.rules, *std::move(keyframe));
    if (const Ticks lead = request.from - world.state.tick; lead > 0)
        play(world, excerpt.orders, lead, stop);
    const State start = world.state;

    protocol::RunAgainAnswer answer{request};
    std::vector<TimedRun> runs;
    while (runs.size() < runCount) {
        runs.push_back(
            timedRun(world, excerpt.orders, std::clamp<Ticks>(request.ticks, 0, excerpt.end - request.from), stop));
        answer.runsUs.push_back(runs.back().microseconds);
        restoreState(world, start);
        if (stop.stop_requested())
            return {request, Message{"it was cancelled"}};
    }
    std::ranges::sort(runs, {}, &TimedRun::microseconds);
    answer.phases = runs[runCount / 2].phases;
    listCosts(answer, world, runs[runCount / 2].entities);
    return answer;
}

protocol::Notification exportMoment(const history::Excerpt& excerpt, const history::Terms& terms,
                                    const protocol::ExportMoment& request, const std::stop_token& stop)
{
    const auto failure = [&](const Message& cause) {
        return protocol::Failure{Message{"%1: %2", request.file, cause}};
    };
    if (!reaches(excerpt, request.from))
        return failure(outOfReach(request.from));
    // At least one tick, since the orders given at a tick are played with it.
    Result<history::GameFile> file = history::clip(excerpt, request.from, std::max(request.to, request.from + 1), stop);
    if (!file)
        return failure(file.error());
    // A scenario cannot be judged from so small a part of its chronicle. The part can be rewound, so it is no way to go
    // on with a game that cannot.
    file->record.terms = {
        .readyMade = terms.readyMade, .tampered = terms.tampered || terms.noRewind, .stewarded = terms.stewarded};
    file->profile = profile::encodeProfile(*request.timings);
    if (const Result<> written = history::writeGameFile(request.file, *file); !written)
        return protocol::Failure{written.error()};
    return protocol::MomentExported{request.file};
}

std::optional<protocol::Notification> timingsOf(const play::Game& game)
{
    if (game.loadedProfile().empty())
        return std::nullopt;
    Result<profile::Profile> timings = profile::decodeProfile(game.loadedProfile());
    if (!timings)
        return protocol::Failure{Message{"%1: %2", game.origin(), timings.error()}};
    return protocol::TimingsLoaded{game.origin(), std::make_shared<const profile::Profile>(*std::move(timings))};
}

} // namespace steading::analysis
