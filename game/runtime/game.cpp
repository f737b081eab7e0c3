#include "game/runtime/game.h"

#include "game/history/files/journal.h"
#include "game/profile/zone.h"
#include "game/runtime/goals/goals.h"
#include "game/runtime/goals/scenarios.h"
#include "game/runtime/options.h"
#include "game/runtime/start_options.h"
#include "game/sim/commands/commands.h"
#include "game/steward/steward.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace steading::runtime {
namespace {

using history::Author;

constexpr Ticks checkSpacing = 600;
constexpr std::size_t mostUndoable = 1000;

TownId newTownId()
{
    std::random_device entropy;
    return {std::uniform_int_distribution<TownId::Representation>(1)(entropy)};
}

bool isJournal(const std::string& path)
{
    return path.ends_with(history::journalFileName);
}

} // namespace

Result<Game> Game::start(const protocol::StartOptions& options, const GameSettings& settings,
                         const OnProgress& onProgress)
{
    if (options.load.empty())
        return found(options, settings, onProgress);
    if (onProgress)
        onProgress({protocol::StartStep::Reading, 0});
    return load(options, settings);
}

Result<Game> Game::found(protocol::StartOptions options, const GameSettings& settings, const OnProgress& onProgress)
{
    RuleText ownRules;
    if (!options.scenario.empty()) {
        const auto scenario = findScenario(options.scenario, options.rulesFolder);
        if (!scenario)
            return scenario.error();
        options = optionsOf(*scenario, options);
        ownRules = scenario->rules;
    }
    auto start = startOf(options);
    if (!start)
        return start.error();
    start->ownRules = std::move(ownRules);
    auto world = foundWorld(*start, settings.threads, [&onProgress](FoundingStep step, int percent) {
        using enum protocol::StartStep;
        constexpr std::array steps{Land, Wilderness, Town};
        return !onProgress ||
               onProgress({steps.at(static_cast<std::size_t>(step)), percent * percentBeforeScene / 100});
    });
    if (!world)
        return world.error();
    if (!options.name.empty())
        if (const auto named = giveOrder(*world, orders::NameTown{options.name}); !named)
            return Error{fmt::format("'{}' cannot be the town's name: {}", options.name, explain(named.error().kind))};
    Game game(std::move(*world), settings, startArguments(options, *start));
    game.m_history.setTerms({.scenario = options.scenario,
                             .noRewind = options.noRewind,
                             .readyMade = start->town.has_value(),
                             .town = game.m_history.terms().town});
    if (const auto adopted = game.adoptGoals(); !adopted)
        return adopted.error();
    return game;
}

Result<> Game::adoptGoals()
{
    auto goals = readGoals(*world().rules);
    if (!goals)
        return goals.error();
    m_goals = std::make_shared<const Goals>(*std::move(goals));
    const std::string& key = m_history.terms().scenario;
    if (key.empty())
        return {};
    const Scenario* scenario = m_goals->scenario(key);
    if (scenario == nullptr)
        return Error{fmt::format("there is no scenario '{}'", key)};
    m_history.setJudge([kept = std::shared_ptr<const Scenario>(m_goals, scenario)](const history::History& history) {
        return judge(*kept, history);
    });
    return {};
}

const Goals& Game::goals() const
{
    static const Goals none;
    return m_goals ? *m_goals : none;
}

Result<Game> Game::open(const std::string& path, const GameSettings& settings)
{
    const std::size_t budget = settings.keyframeBytes.value_or(std::size_t{defaultHistoryMegabytes} << 20U);
    if (isJournal(path)) {
        auto recovered = history::recoverJournal(path, budget);
        return recovered ? Result<Game>(Game(std::move(*recovered), settings)) : recovered.error();
    }
    auto file = history::readGameFile(path);
    if (!file)
        return file.error();
    const std::optional<std::size_t> keyframeBytes = file->keyframes.empty() ? settings.keyframeBytes : budget;
    std::string profile = std::move(file->profile);
    reflect::Bytes report = std::move(file->report);
    Game game(history::History(std::move(*file), keyframeBytes), settings);
    game.m_loadedProfile = std::move(profile);
    game.m_loadedReport = std::move(report);
    return game;
}

Result<Game> Game::load(const protocol::StartOptions& options, const GameSettings& settings)
{
    STEADING_ZONE("load");
    auto game = open(options.load, settings);
    if (!game)
        return game;
    history::History& history = game->m_history;
    game->m_origin = options.load;
    // A town is not lost for the sake of its goals.
    if (const auto adopted = game->adoptGoals(); !adopted)
        game->m_warning = fmt::format("{}: it is played without its goals: {}", options.load, adopted.error().message);
    if (history.keepsPast() && !history::madeByThisSimulation(history.record()))
        game->m_warning =
            fmt::format("{}: it was recorded by another simulation version. Its keyframes and orders are as "
                        "they were, but the ticks between them may now turn out differently",
                        options.load);
    if (options.at)
        if (const auto reached = history.seek(*options.at); !reached)
            return Error{fmt::format("{}: {}", options.load, reached.error().message)};
    return game;
}

Game::Game(World world, const GameSettings& settings, std::string founding)
    : m_settings(settings), m_history(std::move(world), settings.keyframeBytes, std::move(founding))
{
    m_history.setTerms({.town = newTownId()});
}

bool Game::opensPaused() const
{
    return !m_loadedProfile.empty() || !m_loadedReport.empty() || isJournal(m_origin);
}

Result<void, history::Objection> Game::give(const history::Action& action, Author author)
{
    auto given = m_history.give(action, author);
    if (given && m_settings.check)
        check();
    return given;
}

Result<void, history::Objection> Game::order(const history::Action& action)
{
    const auto* command = std::get_if<Command>(&action);
    if (command == nullptr)
        return give(action, Author::Inspector);

    const std::optional<Command> inverse;
    if (auto given = give(action, Author::Player); !given)
        return given;
    m_redoable.clear();
    if (m_undoable.size() == mostUndoable)
        m_undoable.erase(m_undoable.begin());
    if (inverse)
        m_undoable.push_back({*command, *inverse, m_history.place()});
    return {};
}

bool Game::isBehindPlayhead(const Reversal& reversal) const
{
    return reversal.after.position <= m_history.position() && m_history.branch().passesThrough(reversal.after);
}

bool Game::canUndo() const
{
    return std::ranges::any_of(m_undoable, [this](const Reversal& one) { return isBehindPlayhead(one); });
}

bool Game::canRedo() const
{
    return std::ranges::any_of(m_redoable, [this](const Reversal& one) { return isBehindPlayhead(one); });
}

std::optional<UndoOutcome> Game::undo()
{
    return canUndo() ? reverse(m_undoable, m_redoable) : std::nullopt;
}

std::optional<UndoOutcome> Game::redo()
{
    return canRedo() ? reverse(m_redoable, m_undoable) : std::nullopt;
}

/// One that is refused is forgotten too, so that it does not stand in the way of those before it.
std::optional<UndoOutcome> Game::reverse(std::vector<Reversal>& from, std::vector<Reversal>& to)
{
    std::erase_if(from, [this](const Reversal& one) { return !isBehindPlayhead(one); });
    const Reversal last = std::move(from.back());
    from.pop_back();
    if (const auto given = give(last.inverse, Author::Player); !given)
        return UndoOutcome{last.inverse, given.error().refusal};
    to.push_back({last.inverse, last.given, m_history.place()});
    return UndoOutcome{last.inverse, std::nullopt};
}

void Game::runTick()
{
    while (m_history.playDueOrder())
        if (m_settings.check)
            check();
    if (m_settings.steward && !m_history.inThePast())
        for (const Command& command : stewardOrders(world()))
            std::ignore = give(command, Author::Steward);
    if (m_breach)
        return;
    m_history.runTick();
    if (m_settings.check && now().value % checkSpacing == 0)
        check();
}

void Game::advance(Ticks ticks)
{
    for (; ticks > 0 && !m_breach; --ticks)
        runTick();
}

void Game::check()
{
    STEADING_ZONE("check invariants");
    if (m_breach)
        return;
    if (const auto sound = checkInvariants(world()); !sound)
        m_breach = fmt::format("an invariant is broken at tick {}: {}", now().value, sound.error().message);
    else
        m_history.dropDerived();
}

profile::Moment momentSince(Tick firstTick, const Game& game)
{
    const Tick now = game.now();
    return {.firstTick = std::min(firstTick, now).value,
            .ticks = static_cast<std::int32_t>(std::max<Ticks>(now - firstTick, 0)),
            .month = static_cast<std::int32_t>(now.value / ticksPerMonth),
            .population = static_cast<std::int32_t>(game.world().state.citizens.size())};
}

} // namespace steading::runtime
