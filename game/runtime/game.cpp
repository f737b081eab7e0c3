#include "game/runtime/game.h"

#include "game/base/enum_keys.h"
#include "game/profile/zone.h"
#include "game/runtime/options.h"
#include "game/sim/commands/commands.h"
#include "game/steward/steward.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::runtime {
namespace {

using history::Author;

constexpr Ticks checkSpacing = 600;
constexpr std::size_t mostUndoable = 1000;

STEADING_ENUM(Switch, Off, On);

Result<Start> startOf(const protocol::StartOptions& options)
{
    std::optional<Error> mistake;
    const auto choose = [&]<class E>(std::string_view what, const std::string& word, E otherwise) {
        const std::optional<E> chosen = enumFromKey<E>(lowerCase(word));
        if (!chosen && !word.empty())
            mistake =
                Error{fmt::format("'{}' is not a {}; choose from {}", word, what, fmt::join(enumKeys<E>(), ", "))};
        return chosen.value_or(otherwise);
    };
    Start start{.heightmap = options.heightmap, .rulesFolder = options.rulesFolder};
    start.seed = options.seed.value_or(start.seed);
    start.map = choose("size of map", options.map, start.map);
    start.terrain = choose("terrain", options.terrain, start.terrain);
    start.climate = choose("climate", options.climate, start.climate);
    start.difficulty = choose("start", options.difficulty, start.difficulty);
    start.disasters =
        choose("setting for disasters", options.disasters, start.disasters ? Switch::On : Switch::Off) == Switch::On;
    if (!options.town.empty())
        start.town = choose("size of town", options.town, TownSize::Small);
    if (mistake)
        return *mistake;
    return start;
}

std::optional<std::size_t> budgetFor(const history::GameFile& file, const GameSettings& settings)
{
    if (file.keyframes.empty())
        return settings.keyframeBytes;
    return settings.keyframeBytes.value_or(std::size_t{defaultHistoryMegabytes} << 20U);
}

history::History historyOf(history::GameFile file, const GameSettings& settings)
{
    const auto budget = budgetFor(file, settings);
    return {std::move(file), budget};
}

} // namespace

Result<Game> Game::start(const protocol::StartOptions& options, const GameSettings& settings)
{
    if (!options.load.empty())
        return load(options, settings);
    const auto start = startOf(options);
    if (!start)
        return start.error();
    auto world = foundWorld(*start, settings.threads);
    if (!world)
        return world.error();
    if (!options.name.empty())
        if (const auto named = giveOrder(*world, orders::NameTown{options.name}); !named)
            return Error{fmt::format("'{}' cannot be the town's name: {}", options.name, explain(named.error().kind))};
    return Game(std::move(*world), settings);
}

Result<Game> Game::load(const protocol::StartOptions& options, const GameSettings& settings)
{
    STEADING_ZONE("load");
    auto file = history::readGameFile(options.load);
    if (!file)
        return file.error();
    const bool repeats = file->keyframes.empty() || history::madeByThisSimulation(file->record);
    Game game(std::move(*file), settings);
    game.m_origin = options.load;
    if (!repeats)
        game.m_warning =
            fmt::format("{}: it was recorded by another simulation version. Its keyframes and orders are as "
                        "they were, but the ticks between them may now turn out differently",
                        options.load);
    if (options.at)
        if (const auto reached = game.m_history.seek(*options.at); !reached)
            return Error{fmt::format("{}: {}", options.load, reached.error().message)};
    return game;
}

Game::Game(World world, const GameSettings& settings)
    : m_settings(settings), m_history(std::move(world), settings.keyframeBytes)
{
}

Game::Game(history::GameFile file, const GameSettings& settings)
    : m_settings(settings), m_loadedProfile(std::move(file.profile)), m_history(historyOf(std::move(file), settings))
{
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

    std::optional<Command> inverse;
    if (steading::check(world(), *command))
        inverse = inverseOf(world(), *command);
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
