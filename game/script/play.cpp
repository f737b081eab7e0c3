#include "game/script/play.h"

#include "game/platform/interrupt.h"
#include "game/play/files/game_output.h"
#include "game/play/files/output_kind.h"
#include "game/profile/zone.h"

namespace steading::script {
namespace {

play::GameSettings settingsOf(const play::PlayOptions& options, bool needsHistory)
{
    play::GameSettings settings{.steward = options.steward, .check = options.check, .threads = options.threads};
    if (needsHistory || options.historyMegabytes || !options.record.empty())
        settings.keyframeBytes = std::size_t{options.historyMegabytes.value_or(play::defaultHistoryMegabytes)} << 20U;
    return settings;
}

play::Stop badInput(const Error& error)
{
    return {play::ExitStatus::BadInput, error};
}

Result<void, play::Stop> writePlayFile(const std::string& file, const play::Game& game, history::Extent extent,
                                       std::span<const std::string> loaded)
{
    if (file.empty())
        return {};
    const auto contents = play::contentsFor(file, game, extent, loaded);
    if (contents) {
        const auto written = history::writeGameFile(file, *contents);
        return written ? Result<void, play::Stop>() : badInput(written.error());
    }
    const std::string other = play::freeNameBeside(file);
    const auto written = history::writeGameFile(other, game.history().toFile(extent));
    return allOf({badInput(contents.error()),
                  badInput(written ? Error{"the game was written to %1 instead", other} : written.error())});
}

Result<void, play::Stop> interruptionOf(const play::Game& game)
{
    if (interrupted())
        return play::Stop{play::ExitStatus::CheckFailed, Message{"interrupted at tick %1", game.now().value}};
    return {};
}

} // namespace

Result<Play, play::Stop> openPlay(const play::PlayOptions& options, Frontend frontend,
                                  const play::OnProgress& onProgress, CommandFiles command)
{
    STEADING_ZONE("start game");
    auto source = options.script.empty() ? ScriptSource{} : readScriptSource(options.script);
    command.takesScreenshots = command.takesScreenshots || frontend == Frontend::Window;
    const auto files = source ? checkPlayFiles(options, command, *source) : source.error();
    if (!files)
        return badInput(files.error());
    // A script that saves over a loaded town keeps history, so that the town can be rewound to what it was.
    const bool keepsPast = frontend == Frontend::Window || needsHistory(*source) || files->scriptRewrites;
    auto game = play::Game::start(options.start, settingsOf(options, keepsPast), onProgress);
    if (!game)
        return badInput(game.error());
    if (const auto allowed = checkPlayFiles(*files, *game, *source); !allowed)
        return badInput(allowed.error());
    auto script = parseScript(*source, game->world());
    if (!script)
        return badInput(script.error());
    script->loaded = files->loaded;
    return Play{std::move(*game), std::move(*script), {}};
}

Result<void, play::Stop> runPlay(Play& play, const play::PlayOptions& options, ScriptHost& host)
{
    ScriptRun run(play.script);
    while (!run.finished() && !interrupted())
        if (auto stepped = run.step(play.game, play.marks, host); !stepped)
            return stepped;
    if (!run.quit() && !interrupted() && options.ticks > 0)
        host.advance(play.game, options.ticks);
    if (const auto& breach = play.game.breach())
        return play::Stop{play::ExitStatus::CheckFailed, *breach};
    return {};
}

Result<void, play::Stop> writePlayFiles(const play::Game& game, const play::PlayOptions& options,
                                        std::vector<std::string> loaded)
{
    loaded.push_back(options.start.load);
    return allOf({writePlayFile(options.save, game, history::Extent::AllBranches, loaded),
                  writePlayFile(options.record, game, history::Extent::Branch, loaded), interruptionOf(game)});
}

Result<void, play::Stop> allOf(std::initializer_list<Result<void, play::Stop>> outcomes)
{
    std::optional<play::Stop> all;
    for (const Result<void, play::Stop>& outcome : outcomes) {
        if (outcome)
            continue;
        const play::Stop& stop = outcome.error();
        all =
            all ? play::Stop{std::max(all->status, stop.status), Message{"%1; %2", all->message, stop.message}} : stop;
    }
    return all ? *all : Result<void, play::Stop>();
}

} // namespace steading::script
