#include "game/runtime/play.h"

#include "game/profile/zone.h"

namespace steading::runtime {
namespace {

GameSettings settingsOf(const PlayOptions& options, bool needsHistory)
{
    GameSettings settings{.steward = options.steward, .check = options.check, .threads = options.threads};
    if (needsHistory || options.historyMegabytes || !options.record.empty())
        settings.keyframeBytes = std::size_t{options.historyMegabytes.value_or(defaultHistoryMegabytes)} << 20U;
    return settings;
}

Stop badInput(const Error& error)
{
    return {ExitStatus::BadInput, error.message};
}

} // namespace

Result<Play, Stop> openPlay(const PlayOptions& options, Setting setting, const OnProgress& onProgress)
{
    STEADING_ZONE("start game");
    const auto source = options.script.empty() ? ScriptSource{} : readScriptSource(options.script);
    if (!source)
        return badInput(source.error());
    auto game = Game::start(options.start, settingsOf(options, setting == Setting::Window || needsHistory(*source)),
                            onProgress);
    if (!game)
        return badInput(game.error());
    auto script = parseScript(*source, game->world());
    if (!script)
        return badInput(script.error());
    return Play{std::move(*game), std::move(*script), {}};
}

Result<void, Stop> runPlay(Play& play, const PlayOptions& options, ScriptHost& host)
{
    ScriptRun run(play.script);
    while (!run.finished())
        if (auto stepped = run.step(play.game, play.marks, host); !stepped)
            return stepped;
    if (!run.quit() && options.ticks > 0)
        host.advance(play.game, options.ticks);
    if (const auto& breach = play.game.breach())
        return Stop{ExitStatus::CheckFailed, *breach};
    return {};
}

Result<void, Stop> writePlayFiles(const Game& game, const PlayOptions& options)
{
    using history::Extent;
    for (const auto& [path, extent] :
         {std::pair(options.save, Extent::Present), std::pair(options.record, Extent::Branch)})
        if (!path.empty())
            if (const auto written = history::writeGameFile(path, game.history().toFile(extent)); !written)
                return badInput(written.error());
    return {};
}

} // namespace steading::runtime
