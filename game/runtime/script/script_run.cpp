#include "game/runtime/script/script_run.h"

#include "game/history/state_reader.h"
#include "game/reflect/query/tree.h"
#include "game/runtime/interrupt.h"
#include "game/runtime/outputs/game_output.h"
#include "game/runtime/outputs/output_kind.h"
#include "game/runtime/script/order_verbs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading::runtime {
namespace {

using Outcome = Result<void, Stop>;

/// Carries out each kind of step.
struct Performer {
    Game& game;
    std::vector<Mark>& marks;
    ScriptHost& host;
    std::span<const std::string> loadedFiles;
    bool tried;
    Ticks mostTicks;

    Outcome refused(std::string_view what, std::string_view why) const
    {
        if (tried)
            return {};
        return Stop{ExitStatus::CheckFailed, fmt::format("'{}' was refused: {}", what, why)};
    }

    Outcome badFile(const Error& error) const
    {
        if (tried)
            return {};
        return Stop{ExitStatus::BadInput, error.message};
    }

    Outcome reversed(std::string_view verb, const std::optional<UndoOutcome>& outcome) const
    {
        if (!outcome)
            return refused(verb, fmt::format("there is no order to {}", verb));
        return outcome->refusal ? refused(verb, explain(outcome->refusal->kind)) : Outcome{};
    }

    Outcome operator()(const steps::Order& step) const
    {
        const std::string line = fmt::format("{}", fmt::join(step.words, " "));
        const auto order = parseOrder(*game.world().rules, step.words);
        if (!order)
            return refused(line, order.error().message);
        const auto command = resolveOrder(game.world(), *order);
        if (!command)
            return refused(line, explain(command.error().kind));
        const auto given = game.order(*command);
        return given ? Outcome{} : refused(line, given.error().text);
    }

    Outcome operator()(const history::FieldEdit& edit) const
    {
        const auto given = game.order(edit);
        return given ? Outcome{} : refused(formatAction(*game.world().rules, edit), given.error().text);
    }

    Outcome operator()(steps::Undo /*step*/) const { return reversed("undo", game.undo()); }
    Outcome operator()(steps::Redo /*step*/) const { return reversed("redo", game.redo()); }

    Outcome operator()(steps::Wait& step) const
    {
        if (step.ticks > lastTick - game.now()) {
            const Ticks asked = std::exchange(step.ticks, 0);
            return refused(fmt::format("wait {}", asked), fmt::format("time ends at tick {}", lastTick.value));
        }
        const Ticks now = std::min(step.ticks, mostTicks);
        host.advance(game, now);
        step.ticks -= now;
        return {};
    }

    Outcome operator()(steps::Seek step) const
    {
        history::History& history = game.history();
        if (const auto begun = history.beginSeek(history.branch().startOf(step.tick)); !begun)
            return refused(fmt::format("seek {}", step.tick.value), begun.error().message);
        if (const auto shortfall = shortfallOfSeek(history))
            host.print(*shortfall + '\n');
        host.seek(game);
        return {};
    }

    Outcome operator()(const steps::Expect& step) const
    {
        const auto lookup = expectLookup(summaryOf(game), game.world());
        if (step.condition.holds(lookup) || tried)
            return {};
        std::vector<std::string> facts;
        for (const std::string& name : step.condition.names())
            facts.push_back(lookup(name) ? fmt::format("{} is {}", name, lookup(name)->text) : "there is no " + name);
        return Stop{ExitStatus::CheckFailed, fmt::format("expected {}, but at tick {} {}", step.text, game.now().value,
                                                         fmt::join(facts, " and "))};
    }

    Outcome operator()(const steps::Print& step) const
    {
        const Summary summary = summaryOf(game);
        const history::StateReader state(game.world());
        if (step.path.empty())
            host.print(summaryText(summary, {}));
        else if (const auto figure = summary.read(step.path))
            host.print(fmt::format("{}: {}\n", step.path, figure->text));
        else if (const auto value = state.find(step.path))
            host.print(reflect::outlineOf(reflect::treeOf(*value, step.path, state.vocabulary(), {1, 64})));
        else
            return refused("print " + step.path, value.error().message);
        return {};
    }

    Outcome operator()(const steps::Save& step) const
    {
        if (const auto replaceable = checkReplaceable(step.file, OutputKind::Game); !replaceable)
            return badFile(replaceable.error());
        const auto contents = contentsFor(step.file, game, step.extent, loadedFiles);
        const auto written = contents ? history::writeGameFile(step.file, *contents) : contents.error();
        return written ? Outcome{} : badFile(written.error());
    }

    Outcome operator()(const steps::Load& step) const
    {
        auto loaded = Game::start({.load = step.file}, game.settings());
        if (!loaded)
            return badFile(loaded.error());
        game = std::move(*loaded);
        host.loaded(game);
        return {};
    }

    Outcome operator()(const steps::Screenshot& step) const
    {
        const Outcome taken = host.screenshot(game, step.file);
        return tried ? Outcome{} : taken;
    }

    /// The steps that cannot fail.
    template <class Step>
    Outcome operator()(const Step& step) const
    {
        perform(step);
        return {};
    }
    void perform(steps::Steward step) const { game.setSteward(step.on); }
    void perform(steps::Check step) const
    {
        if (step.on)
            game.setChecking(*step.on);
        else
            game.check();
    }
    void perform(const steps::Mark& step) const { marks.push_back({step.name, summaryOf(game)}); }
    void perform(const steps::Bookmark& step) const { game.history().addBookmark(step.name); }
    void perform(const protocol::MoveCamera& camera) const { host.moveCamera(camera); }
    void perform(steps::Speed step) const { host.setSpeed(step.speed); }
    void perform(steps::Quit /*step*/) const {}
    void perform(steps::Help /*step*/) const
    {
        std::string text;
        for (const VerbHelp& help : scriptVerbs())
            text += fmt::format("{:<43}  {}\n", fmt::format("{} {}", help.verb, help.usage), help.about);
        host.print(text);
    }
};

} // namespace

void ScriptHost::seek(Game& game)
{
    constexpr Ticks slice = 600;
    while (!game.history().continueSeek(slice))
        if (interrupted())
            game.history().cancelSeek();
}

void ScriptHost::print(const std::string& text)
{
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool ScriptRun::waiting() const
{
    return !finished() && std::holds_alternative<steps::Wait>(m_script.steps[m_next].action);
}

Result<void, Stop> ScriptRun::step(Game& game, std::vector<Mark>& marks, ScriptHost& host, Ticks mostTicks)
{
    ScriptStep& step = m_script.steps[m_next];
    m_line = step.line;
    const Outcome outcome =
        std::visit(Performer{game, marks, host, m_script.loaded, step.tried, mostTicks}, step.action);
    m_quit = std::holds_alternative<steps::Quit>(step.action);
    if (const auto* wait = std::get_if<steps::Wait>(&step.action); wait == nullptr || wait->ticks == 0)
        ++m_next;
    if (game.breach())
        return atLastStep({ExitStatus::CheckFailed, *game.breach()});
    return outcome ? outcome : atLastStep(outcome.error());
}

Stop ScriptRun::atLastStep(Stop stop) const
{
    stop.message.insert(0, placeIn(m_script.name, m_line));
    return stop;
}

} // namespace steading::runtime
