// Founding and playing. Loading is in game_loading.cpp, and checking in game_checks.cpp.
#include "game/play/game.h"

#include "game/goals/goals.h"
#include "game/goals/scenarios.h"
#include "game/goals/setup.h"
#include "game/play/files/mod_folder.h"
#include "game/play/start_options.h"
#include "game/sim/orders/orders.h"
#include "game/steward/steward.h"
#include "game/worldgen/start.h"

#include <algorithm>
#include <random>

namespace steading::play {
namespace {

using history::Author;
using history::PlayerId;

TownId newTownId()
{
    std::random_device entropy;
    return {std::uniform_int_distribution<TownId::Representation>(1)(entropy)};
}

history::History historyWithoutPast(std::shared_ptr<const Rules> rules, State state, const Backdrop& backdrop,
                                    history::Position from)
{
    history::Chronicle chronicle = backdrop.chronicle;
    cutAfter(chronicle, from);
    // The copy counts its orders afresh.
    for (history::ChronicleEntry& entry : chronicle.events)
        entry.at.orders = 0;
    return {history::GameFile{.rules = std::move(rules),
                              .state = std::move(state),
                              .record = history::recordFrom(from.tick, backdrop.terms),
                              .tree = history::BranchTree::of(history::branchAt(from.tick, std::move(chronicle)))},
            std::nullopt};
}

UndoOutcome outcomeOf(const history::Action& revised)
{
    const auto* command = std::get_if<Command>(&revised);
    return {.command = command != nullptr ? std::optional(*command) : std::nullopt};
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
        const auto mod = readMod(options.rulesFolder);
        const auto scenario = mod ? goals::findScenario(options.scenario, *mod) : mod.error();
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
    if (!options.scenario.empty())
        if (const auto ready = goals::setUp(*world, options.scenario); !ready)
            return ready.error();
    if (!options.name.empty())
        if (const auto named = giveOrder(*world, orders::NameTown{options.name}); !named)
            return Error{"'%1' cannot be the town's name: %2", options.name, named.error().reason};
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
    auto goals = goals::readGoals(*world().rules);
    if (!goals)
        return goals.error();
    m_goals = std::make_shared<const goals::Goals>(*std::move(goals));
    return adoptScenario();
}

Result<> Game::adoptScenario()
{
    const std::string& key = m_history.terms().scenario;
    if (key.empty())
        return {};
    const goals::Scenario* scenario = goals().scenario(key);
    if (scenario == nullptr)
        return Error{"there is no scenario '%1'", key};
    m_history.setJudge([kept = std::shared_ptr<const goals::Scenario>(m_goals, scenario)](
                           const history::History& history) { return goals::judge(*kept, history); });
    return {};
}

const goals::Goals& Game::goals() const
{
    static const goals::Goals none;
    return m_goals ? *m_goals : none;
}

Game::Game(World world, const GameSettings& settings, std::string founding)
    : m_settings(settings), m_history(std::move(world), settings.keyframeBytes, std::move(founding))
{
    m_history.setTerms({.town = newTownId()});
}

Game::Game(std::shared_ptr<const Rules> rules, State state, const Backdrop& backdrop, history::Position from)
    : m_history(historyWithoutPast(std::move(rules), std::move(state), backdrop, from)), m_goals(backdrop.goals)
{
    // As a loaded town does, it goes on without goals that it lacks.
    std::ignore = adoptScenario();
}

conditions::Subject Game::subject() const
{
    const std::string& key = m_history.terms().scenario;
    const goals::Scenario* scenario = key.empty() ? nullptr : goals().scenario(key);
    return {m_history, scenario != nullptr ? std::optional(scenario->deadline) : std::nullopt};
}

Backdrop Game::backdrop() const
{
    return {m_history.terms(), m_history.branch().chronicle, m_goals};
}

Result<void, history::ActionError> Game::give(const history::Action& action, Author author, PlayerId player)
{
    auto given = m_history.give(action, author, player);
    if (given && m_settings.check)
        checkInvariantsNow();
    return given;
}

Result<void, history::ActionError> Game::giveUndoable(const history::Action& action, PlayerId player)
{
    const auto* command = std::get_if<Command>(&action);
    std::optional<PendingUndoRecord> pending;
    if (command != nullptr)
        if (const auto plan = steading::check(world(), *command))
            pending = beginUndoRecord(world(), *command, *plan);
    auto given = give(action, command != nullptr ? Author::Player : Author::Inspector, player);
    if (given)
        m_undoLog.noteOrder(m_history, pending ? std::optional(finishUndoRecord(*pending, world())) : std::nullopt);
    return given;
}

Result<void, history::ActionError> Game::order(const history::Action& action, PlayerId player)
{
    auto given = giveUndoable(action, player);
    if (given)
        m_redoable.erase(player);
    return given;
}

bool Game::canUndo(PlayerId player) const
{
    return m_undoLog.lastOrder(m_history, player).has_value();
}

bool Game::canRedo(PlayerId player) const
{
    const auto own = m_redoable.find(player);
    return own != m_redoable.end() && !own->second.empty() && isBehindPlayhead(own->second.back().at, m_history);
}

std::optional<UndoOutcome> Game::undo(PlayerId player)
{
    const std::optional<std::size_t> index = m_undoLog.lastOrder(m_history, player);
    if (!index)
        return std::nullopt;
    history::Action action = m_history.branch().orders[*index].action;
    if (const std::optional<Refusal> refusal = takeBack(*index, player))
        return UndoOutcome{refusal};
    // Removing an order from the log removes the place after it, where anyone's earlier undo may have been noted.
    for (auto& [whose, undone] : m_redoable)
        for (Undone& earlier : undone)
            if (earlier.at.position.tick == now() && earlier.at.position > m_history.position())
                earlier.at = m_history.place();
    m_redoable[player].push_back({std::move(action), m_history.place()});
    return outcomeOf(m_redoable[player].back().action);
}

std::optional<Refusal> Game::takeBack(std::size_t index, PlayerId player)
{
    const history::Position from = m_history.position();
    if (index + 1 == from.orders && m_history.canRetract())
        return m_history.retract() ? std::nullopt : std::optional(Refusal{refusals::tooLateToUndo});
    const auto orders = m_undoLog.ordersThatUndo(m_history, index);
    if (!orders)
        return orders.error();
    for (const Command& command : *orders)
        std::ignore = m_history.give(command, Author::Player, player);
    m_undoLog.noteUndone(m_history, index, from);
    if (m_settings.check)
        checkInvariantsNow();
    return std::nullopt;
}

std::optional<UndoOutcome> Game::redo(PlayerId player)
{
    if (!canRedo(player))
        return std::nullopt;
    std::vector<Undone>& undone = m_redoable.at(player);
    if (const auto given = giveUndoable(undone.back().action, player); !given)
        return UndoOutcome{given.error().refusal.value_or(Refusal{refusals::changedSince})};
    UndoOutcome outcome = outcomeOf(undone.back().action);
    undone.pop_back();
    return outcome;
}

void Game::runTick()
{
    while (m_history.playDueOrder())
        if (m_settings.check)
            checkInvariantsNow();
    if (m_settings.steward && !m_history.inThePast())
        for (const Command& command : stewardOrders(world(), m_settings.strategy))
            std::ignore = give(command, Author::Steward);
    if (m_breach)
        return;
    m_history.runTick();
    if (m_settings.check && now().value % checkSpacing == 0)
        checkInvariantsNow();
    if (m_settings.checkSaves && now().value % saveCheckSpacing == 0)
        checkSave();
    if (!m_always.empty())
        checkAlways();
    m_awaitedHasCome = m_awaited && m_awaited->holds(subject());
}

void Game::advance(Ticks ticks)
{
    for (; ticks > 0 && !halted(); --ticks)
        runTick();
}

profile::Moment momentSince(Tick firstTick, const Game& game)
{
    const Tick now = game.now();
    return {.firstTick = std::min(firstTick, now).value,
            .ticks = static_cast<std::int32_t>(std::max<Ticks>(now - firstTick, 0)),
            .month = static_cast<std::int32_t>(now.value / ticksPerMonth),
            .population = static_cast<std::int32_t>(game.world().state.citizens.size()),
            .stewardThought = game.settings().steward && !game.history().inThePast(),
            .strategy = static_cast<std::uint8_t>(game.settings().strategy),
            .checked = game.settings().check};
}

} // namespace steading::play
