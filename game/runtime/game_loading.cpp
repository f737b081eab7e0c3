#include "game/history/files/journal.h"
#include "game/profile/zone.h"
#include "game/runtime/game.h"
#include "game/runtime/options.h"
#include "game/world/rules/update.h"

#include <fmt/format.h>

namespace steading::runtime {
namespace {

bool isJournal(const std::string& path)
{
    return path.ends_with(history::journalFileName);
}

std::string wordsFor(const history::LeftOut& leftOut, const std::string& path)
{
    using enum history::LeftOut::Part;
    switch (leftOut.part) {
    case Attachments:
        return fmt::format("{}: the town and its history are open, but not what follows them in the file: {}. The file "
                           "is unchanged",
                           path, leftOut.cause);
    case Keyframes:
        return fmt::format("{}: the town and its history are open, but some keyframes were left out: {}. The file is "
                           "unchanged",
                           path, leftOut.cause);
    case Past:
        return fmt::format(
            "{}: the town is open, but its orders, branches and bookmarks were left out: {}. The file is "
            "unchanged",
            path, leftOut.cause);
    case History:
        break;
    }
    return fmt::format("{}: the town is open, but its orders, branches, bookmarks and chronicle were left out: {}. The "
                       "file is unchanged",
                       path, leftOut.cause);
}

} // namespace

std::optional<std::string> shortfallOfSeek(const history::History& history)
{
    const std::optional<Tick> missed = history.missedTick();
    if (!missed)
        return std::nullopt;
    return fmt::format("tick {} lies in an older epoch, which can be seen only at its keyframes; this is tick {}",
                       missed->value, history.now().value);
}

void Game::noteLeftOut(const std::string& path, const std::optional<history::LeftOut>& leftOut)
{
    m_openedInPart = leftOut.has_value();
    if (leftOut)
        m_warnings.push_back(wordsFor(*leftOut, path));
}

Result<Game> Game::open(const std::string& path, const GameSettings& settings)
{
    const std::size_t budget = settings.keyframeBytes.value_or(std::size_t{defaultHistoryMegabytes} << 20U);
    if (isJournal(path)) {
        auto recovered = history::recoverJournal(path, budget);
        if (!recovered)
            return recovered.error();
        Game game(std::move(recovered->history), settings);
        game.noteLeftOut(path, recovered->leftOut);
        return game;
    }
    auto file = history::readGameFile(path, history::Damage::LeaveOut);
    if (!file)
        return file.error();
    const std::optional<std::size_t> keyframeBytes = file->keyframes.empty() ? settings.keyframeBytes : budget;
    std::string profile = std::move(file->profile);
    reflect::Bytes report = std::move(file->report);
    const std::optional<history::LeftOut> leftOut = file->leftOut;
    Game game(history::History(std::move(*file), keyframeBytes), settings);
    game.m_loadedProfile = std::move(profile);
    game.m_loadedReport = std::move(report);
    game.noteLeftOut(path, leftOut);
    return game;
}

Result<Game> Game::load(const protocol::StartOptions& options, const GameSettings& settings)
{
    STEADING_ZONE("load");
    auto game = open(options.load, settings);
    if (!game)
        return game;
    const auto named = [&](const std::string& text) { return fmt::format("{}: {}", options.load, text); };
    game->m_origin = options.load;
    // A town is not lost for the sake of its goals.
    if (const auto adopted = game->adoptGoals(); !adopted)
        game->m_warnings.push_back(
            fmt::format("{}: it is played without its goals: {}", options.load, adopted.error().message));
    if (options.at) {
        if (const auto reached = game->m_history.seek(*options.at); !reached)
            return Error{named(reached.error().message)};
        if (const auto shortfall = shortfallOfSeek(game->m_history))
            game->m_warnings.push_back(named(*shortfall));
    }
    if (options.updateRules)
        if (const auto updated = game->updateRules(); !updated)
            return Error{named(updated.error().message)};
    return game;
}

Result<> Game::updateRules()
{
    if (hasThisReleasesContent(*world().rules))
        return {};
    auto rules = withThisReleasesContent(*world().rules);
    const Result<> changed =
        rules ? m_history.changeRules(std::make_shared<const Rules>(*std::move(rules))) : rules.error();
    if (!changed)
        return Error{fmt::format("the town cannot take up this release's rules: {}", changed.error().message)};
    // Goals name kinds, and there may be new ones. A town whose goals could not be read goes on without.
    std::ignore = adoptGoals();
    return {};
}

bool Game::opensPaused() const
{
    return !m_loadedProfile.empty() || !m_loadedReport.empty() || isJournal(m_origin) ||
           (m_history.inOlderEpoch() && m_history.inThePast());
}

} // namespace steading::runtime
