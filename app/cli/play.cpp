#include "app/cli/play.h"

#include "app/cli/progress.h"
#include "game/platform/interrupt.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace steading::cli {
namespace {

/// Records the calling thread for its own lifetime.
struct ProfileLog {
    explicit ProfileLog(profile::LogLevel level) { recording.setLog(level); }

    profile::Recording recording;
    profile::Recorder recorder{recording, "simulation"};
};

std::unique_ptr<ProfileLog> profileLogFor(const play::PlayOptions& options)
{
    const auto level = profile::logLevelNamed(options.profile).value_or(profile::LogLevel::Off);
    if (level == profile::LogLevel::Off || profile::currentRecording() != nullptr)
        return nullptr;
    return std::make_unique<ProfileLog>(level);
}

void warnAbout(const play::Game& game)
{
    for (const Message& warning : game.warnings())
        fmt::print(stderr, "steading: {}\n", warning.english());
}

Result<script::Play, Stop> open(const play::PlayOptions& options, const PlayHost& host)
{
    if (!namesAStart(options))
        return Stop{ExitStatus::BadInput,
                    Message{"name a start: --seed N, --town SIZE, --scenario KEY or --load FILE"}};
    if (options.start.at && options.start.load.empty())
        return Stop{ExitStatus::BadInput, Message{"--at needs --load FILE"}};
    if (options.start.updateRules && options.start.load.empty())
        return Stop{ExitStatus::BadInput, Message{"--update-rules needs --load FILE"}};
    profile::beginIteration();
    auto opened = script::openPlay(options, script::Frontend::Headless, {}, host.files());
    profile::endIteration(profile::IterationKind::Task);
    return opened;
}

} // namespace

void PlayHost::advance(play::Game& game, Ticks ticks)
{
    const Ticks stride = profile::currentRecording() != nullptr ? 10 : 600;
    Progress progress(ticks, "ticks");
    for (Ticks done = 0; done < ticks && !game.halted() && !interrupted(); done += stride) {
        const Tick first = game.now();
        profile::beginIteration();
        game.advance(std::min(stride, ticks - done));
        profile::endIteration(profile::IterationKind::Update, play::momentSince(first, game));
        progress.show(done);
    }
}

void PlayHost::loaded(play::Game& game)
{
    warnAbout(game);
}

ExitStatus play(const play::PlayOptions& options, PlayHost& host)
{
    const std::unique_ptr<ProfileLog> log = profileLogFor(options);
    auto play = open(options, host);
    if (!play)
        return fail(play.error());
    warnAbout(play->game);

    catchInterrupts();
    if (const auto begun = host.begin(play->game); !begun)
        return fail(begun.error());
    const auto ran = script::runPlay(*play, options, host);
    const play::Summary summary = play::summaryOf(play->game);
    play::Json json = play::summaryJson(summary, play->marks);
    std::string text = play::summaryText(summary, play->marks);
    const auto ended = ran && !interrupted() ? host.end(play->game, {json, text}) : host.endEarly(play->game);
    const auto outcome = script::allOf({ran, ended, script::writePlayFiles(play->game, options, play->script.loaded)});

    const ExitStatus status = outcome ? ExitStatus::Done : fail(outcome.error());
    if (status > ExitStatus::CheckFailed)
        return status;
    if (!outcome)
        json["failure"] = outcome.error().message.english();
    if (options.json)
        play::printJson(json);
    else
        std::fputs(text.c_str(), stdout);
    return status;
}

} // namespace steading::cli
