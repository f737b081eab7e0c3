#include "game/goals/goals.h"
#include "game/history/files/journal.h"
#include "game/play/files/inputs.h"
#include "game/play/game.h"
#include "game/play/options.h"
#include "game/profile/zone.h"
#include "game/rules/update.h"

namespace steading::play {
namespace {

/// A scenario that had no rules of its own when the town was founded may need some now, to stay as it was.
Result<Rules> withOwnRules(Rules rules, const RuleText& own)
{
    if (own.text.empty() || std::ranges::count(rules.sources, own.path, &RuleText::path) > 0)
        return rules;
    rules.sources.push_back(own);
    Result<Rules> whole = parseRules(std::move(rules.sources), *rules.registry);
    if (whole)
        whole->ground = std::move(rules.ground);
    return whole;
}

Message wordsFor(const history::LeftOut& leftOut, const std::string& path)
{
    using enum history::LeftOut::Part;
    switch (leftOut.part) {
    case Attachments:
        return Message{
            "%1: the town and its history are open, but not what follows them in the file: %2. The file is unchanged",
            path, leftOut.cause};
    case Keyframes:
        return Message{
            "%1: the town and its history are open, but some keyframes were left out: %2. The file is unchanged", path,
            leftOut.cause};
    case Past:
        return Message{
            "%1: the town is open, but its orders, branches and bookmarks were left out: %2. The file is unchanged",
            path, leftOut.cause};
    case History:
        break;
    }
    return Message{"%1: the town is open, but its orders, branches, bookmarks and chronicle were left out: %2. The "
                   "file is unchanged",
                   path, leftOut.cause};
}

} // namespace

std::optional<Message> shortfallOfSeek(const history::History& history)
{
    const std::optional<Tick> missed = history.missedTick();
    if (!missed)
        return std::nullopt;
    return Message{"tick %1 lies in an older epoch, which can be seen only at its keyframes; this is tick %2",
                   missed->value, history.now().value};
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
    if (isJournalName(path)) {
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
    const auto named = [&](const Message& cause) { return Message{"%1: %2", options.load, cause}; };
    game->m_origin = options.load;
    // A town is not lost for the sake of its goals.
    if (const auto adopted = game->adoptGoals(); !adopted)
        game->m_warnings.push_back(Message{"%1: it is played without its goals: %2", options.load, adopted.error()});
    if (options.at) {
        if (const auto reached = game->m_history.seek(*options.at); !reached)
            return Error{named(reached.error())};
        if (const auto shortfall = shortfallOfSeek(game->m_history))
            game->m_warnings.push_back(named(*shortfall));
    }
    if (options.updateRules)
        if (const auto updated = game->updateRules(); !updated)
            return Error{named(updated.error())};
    return game;
}

Result<> Game::updateRules()
{
    if (hasThisReleasesContent(*world().rules))
        return {};
    auto rules = withThisReleasesContent(*world().rules);
    if (const goals::Scenario* scenario = goals().scenario(m_history.terms().scenario); rules && scenario != nullptr)
        rules = withOwnRules(*std::move(rules), scenario->rules);
    const Result<> changed =
        rules ? m_history.changeRules(std::make_shared<const Rules>(*std::move(rules))) : rules.error();
    if (!changed)
        return Error{"the town cannot take up this release's rules: %1", changed.error()};
    // Goals name kinds, and there may be new ones. A town whose goals could not be read goes on without.
    std::ignore = adoptGoals();
    return {};
}

bool Game::opensPaused() const
{
    return !m_loadedProfile.empty() || !m_loadedReport.empty() || isJournalName(m_origin) ||
           (m_history.inOlderEpoch() && m_history.inThePast());
}

} // namespace steading::play
