#include "game/analysis/again/exported_moment.h"

#include "game/analysis/again/warming.h"
#include "game/history/replays/rerecord.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "game/profile/formats/profile_file.h"

#include <algorithm>

namespace steading::analysis {
namespace {

/// The updates that ran the ticks from `first` to `end`, the last time that they were played.
profile::IterationRange updatesOf(const profile::Track& updates, Tick first, Tick end)
{
    const auto momentAt = [&](std::size_t index) { return updates.iterations[index].moment; };
    profile::IterationRange range{updates.iterations.size(), updates.iterations.size()};
    while (range.first > 0 &&
           (momentAt(range.first - 1).firstTick != first.value || momentAt(range.first - 1).ticks == 0))
        --range.first;
    if (range.first == 0)
        return {};
    range.last = range.first--;
    while (range.last < updates.iterations.size() && momentAt(range.last).firstTick > first.value &&
           momentAt(range.last).firstTick < end.value)
        ++range.last;
    return range;
}

} // namespace

protocol::Notification exportMoment(const history::Excerpt& excerpt, const history::Terms& terms,
                                    const protocol::ExportMoment& request, const std::stop_token& stop)
{
    const auto failure = [&](const Message& cause) {
        return protocol::Failure{Message{"%1: %2", request.file, cause}};
    };
    const profile::RerunSubject& subject = request.rerun.subject;
    if (subject.firstTick < excerpt.start.tick().value || subject.firstTick > excerpt.end.value)
        return failure(Message{"tick %1 is not in this branch's history", subject.firstTick});
    const Tick first = Tick::of(subject.firstTick);
    // At least one tick, since the orders given at a tick are played with it.
    Result<history::GameFile> file = history::clip(excerpt,
                                                   {.from = std::max(warmingStart(request.rerun), excerpt.start.tick()),
                                                    .playhead = first,
                                                    .to = first + std::max<Ticks>(subject.ticks, 1)},
                                                   stop);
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

std::optional<profile::Moment> warmExportedMoment(play::Game& game)
{
    const Result<profile::Profile> timings = profile::decodeProfile(game.loadedProfile());
    history::History& history = game.history();
    const Tick end = history.branch().end;
    if (!timings || history.inOlderEpoch() || history.position() != history.branch().startOf(game.now()))
        return std::nullopt;
    profile::Rerun rerun =
        rerunOf(*timings, game.now().value, end - game.now(), updatesOf(timings->updates, game.now(), end));
    rerun.playedSince = 0;
    Result<RepeatedMoment> moment = warmUpTo(history.excerptFrom(warmingStart(rerun)), rerun);
    if (!moment)
        return std::nullopt;
    // The code too must have been run before.
    Repeater(*moment, {}, {}).run();
    World warm = worldAtFirstTick(*std::move(moment));
    // Another build may have played up to the moment in another way.
    if (history::stateHash(warm.state) == history::stateHash(game.world().state))
        history.adoptDerived(std::move(warm.derived));
    return rerun.first;
}

} // namespace steading::analysis
