#include "game/script/script_run.h"

#include "game/history/state_reader.h"
#include "game/platform/interrupt.h"
#include "game/play/files/game_output.h"
#include "game/play/files/output_kind.h"
#include "game/reflect/query/tree.h"
#include "game/script/order_verbs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace steading::script {
namespace {

using StepResult = Result<void, play::Stop>;

Message withoutLastLineEnd(std::string_view lines)
{
    return Message::verbatim(lines.substr(0, lines.rfind('\n')));
}

/// Carries out each kind of step.
struct StepRunner {
    play::Game& game;
    std::vector<play::Mark>& marks;
    ScriptHost& host;
    std::span<const std::string> loadedFiles;
    bool tried;
    Ticks mostTicks;
    std::optional<conditions::Condition>& awaited;

    StepResult refused(std::string_view what, const Message& why) const
    {
        if (tried)
            return {};
        return play::Stop{play::ExitStatus::CheckFailed, Message{"'%1' was refused: %2", what, why}};
    }

    StepResult badFile(const Error& error) const
    {
        if (tried)
            return {};
        return play::Stop{play::ExitStatus::BadInput, error};
    }

    StepResult reversed(std::string_view verb, const std::optional<play::UndoOutcome>& outcome,
                        const Message& noOrder) const
    {
        if (!outcome)
            return refused(verb, noOrder);
        return outcome->refusal ? refused(verb, outcome->refusal->reason) : StepResult{};
    }

    StepResult operator()(const steps::Order& step) const
    {
        const std::string line = fmt::format("{}", fmt::join(step.words, " "));
        const auto order = parseOrder(*game.world().rules, step.words);
        if (!order)
            return refused(line, order.error());
        const auto command = resolveOrder(game.world(), *order);
        if (!command)
            return refused(line, command.error().reason);
        const auto given = game.order(*command);
        return given ? StepResult{} : refused(line, given.error().text);
    }

    StepResult operator()(const history::FieldEdit& edit) const
    {
        const auto given = game.order(edit);
        return given ? StepResult{} : refused(formatAction(*game.world().rules, edit), given.error().text);
    }

    StepResult operator()(steps::Undo /*step*/) const
    {
        return reversed("undo", game.undo(), Message{"there is no order to undo"});
    }
    StepResult operator()(steps::Redo /*step*/) const
    {
        return reversed("redo", game.redo(), Message{"there is no order to redo"});
    }

    /// The rules may be those of a game that was loaded after the script was read.
    template <class Use>
    StepResult withCondition(const std::string& text, const Use& use) const
    {
        auto condition = conditions::Condition::compile(text, *game.world().rules);
        return condition ? use(*std::move(condition)) : refused(text, condition.error());
    }

    StepResult failed(Message message) const
    {
        return tried ? StepResult{} : play::Stop{play::ExitStatus::CheckFailed, std::move(message)};
    }

    StepResult waitUntil(steps::Wait& step) const
    {
        if (!awaited) {
            auto compiled = conditions::Condition::compile(step.until, *game.world().rules);
            if (!compiled) {
                step.ticks = 0;
                return refused(step.until, compiled.error());
            }
            awaited = *std::move(compiled);
        }
        const conditions::Condition& condition = *awaited;
        const Tick from = game.now();
        step.ticks = std::min(step.ticks, lastTick - from);
        game.await(condition);
        if (!game.halted())
            host.advance(game, std::min(step.ticks, mostTicks));
        game.await(std::nullopt);
        step.ticks -= game.now() - from;
        step.waited += game.now() - from;
        if (condition.holds(game.subject()))
            step.ticks = 0;
        else if (step.ticks == 0)
            return failed(Message{"waited %1 ticks for %2, but at tick %3 %4", step.waited, condition.text(),
                                  game.now().value, condition.findings(game.subject())});
        return {};
    }

    StepResult operator()(steps::Wait& step) const
    {
        if (!step.until.empty())
            return waitUntil(step);
        if (step.ticks > lastTick - game.now()) {
            const Ticks asked = std::exchange(step.ticks, 0);
            return refused(fmt::format("wait {}", asked), Message{"time ends at tick %1", lastTick.value});
        }
        const Ticks now = std::min(step.ticks, mostTicks);
        host.advance(game, now);
        step.ticks -= now;
        return {};
    }

    StepResult operator()(steps::Seek step) const
    {
        history::History& history = game.history();
        if (const auto begun = history.beginSeek(history.branch().startOf(step.tick)); !begun)
            return refused(fmt::format("seek {}", step.tick.value), begun.error());
        if (const auto shortfall = play::shortfallOfSeek(history))
            host.print(*shortfall);
        host.seek(game);
        return {};
    }

    StepResult operator()(const steps::Expect& step) const
    {
        return withCondition(step.condition, [&](const conditions::Condition& condition) {
            if (condition.holds(game.subject()))
                return StepResult{};
            return failed(Message{"expected %1, but at tick %2 %3", step.condition, game.now().value,
                                  condition.findings(game.subject())});
        });
    }

    StepResult operator()(const steps::Always& step) const
    {
        if (step.condition.empty())
            game.dropAlways();
        return step.condition.empty() || tried ? StepResult{} : requireAlways(step.condition);
    }

    StepResult requireAlways(const std::string& text) const
    {
        return withCondition(text, [&](conditions::Condition condition) {
            game.requireAlways(std::move(condition));
            return StepResult{};
        });
    }

    StepResult operator()(const steps::Print& step) const
    {
        if (step.path.empty()) {
            host.print(withoutLastLineEnd(play::summaryText(play::summaryOf(game), {})));
            return {};
        }
        const history::StateReader state(game.world());
        const auto value = state.find(step.path);
        if (value) {
            host.print(reflect::outlineOf(reflect::treeOf(*value, step.path, state.vocabulary(), {1, 64})));
            return {};
        }
        const auto quantity = conditions::Quantity::compile(step.path, *game.world().rules);
        if (!quantity || state.typeAt(step.path))
            return refused("print " + step.path, quantity ? value.error() : quantity.error());
        const std::optional<std::string> text = quantity->textIn(game.subject());
        if (!text)
            return refused("print " + step.path, Message{"there is no %1", step.path});
        host.print(Message::verbatim(fmt::format("{}: {}", step.path, *text)));
        return {};
    }

    StepResult operator()(const steps::Save& step) const
    {
        if (const auto replaceable = play::checkReplaceable(step.file, play::OutputKind::Game); !replaceable)
            return badFile(replaceable.error());
        const auto contents = play::contentsFor(step.file, game, step.extent, loadedFiles);
        const auto written = contents ? history::writeGameFile(step.file, *contents) : contents.error();
        return written ? StepResult{} : badFile(written.error());
    }

    StepResult operator()(const steps::Load& step) const
    {
        auto loaded = play::Game::start({.load = step.file}, game.settings());
        if (!loaded)
            return badFile(loaded.error());
        const std::vector<conditions::Condition> always = game.always();
        game = std::move(*loaded);
        host.loaded(game);
        for (const conditions::Condition& condition : always)
            if (StepResult kept = requireAlways(condition.text()); !kept)
                return kept;
        return {};
    }

    StepResult operator()(const steps::Screenshot& step) const
    {
        const StepResult taken = host.screenshot(game, step.file);
        return tried ? StepResult{} : taken;
    }

    /// The steps that cannot fail.
    template <class Step>
    StepResult operator()(const Step& step) const
    {
        perform(step);
        return {};
    }
    void perform(steps::Steward step) const
    {
        game.setSteward(step.on);
        game.setStrategy(step.strategy);
    }
    void perform(steps::Check step) const
    {
        if (step.on)
            game.setChecking(*step.on);
        else
            game.check();
        if (step.on == false)
            game.setCheckingSaves(false);
    }
    void perform(steps::CheckSaves /*step*/) const { game.setCheckingSaves(true); }
    void perform(const steps::TakeMark& step) const { marks.push_back({step.name, play::summaryOf(game)}); }
    void perform(const steps::Bookmark& step) const { game.history().addBookmark(step.name); }
    void perform(const protocol::MoveCamera& camera) const { host.moveCamera(camera); }
    void perform(steps::Speed step) const { host.setSpeed(step.speed); }
    void perform(steps::Quit /*step*/) const {}
    void perform(steps::Help /*step*/) const
    {
        std::vector<Message> lines;
        for (const VerbHelp& help : scriptVerbs()) {
            const std::string column = fmt::format("{:<43}", fmt::format("{} {}", help.verb, help.usage));
            lines.push_back(Message::joined(std::array{Message::verbatim(column), Message{help.about}}, "  "));
        }
        host.print(Message::joined(lines, "\n"));
    }
};

} // namespace

void ScriptHost::seek(play::Game& game)
{
    constexpr Ticks slice = 600;
    while (!game.history().continueSeek(slice))
        if (interrupted())
            game.history().cancelSeek();
}

void ScriptHost::print(const Message& lines)
{
    const std::string text = lines.english() + '\n';
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool ScriptRun::waiting() const
{
    return !finished() && std::holds_alternative<steps::Wait>(m_script.steps[m_next].action);
}

Result<void, play::Stop> ScriptRun::step(play::Game& game, std::vector<play::Mark>& marks, ScriptHost& host,
                                         Ticks mostTicks)
{
    ScriptStep& step = m_script.steps[m_next];
    m_line = step.line;
    const StepResult outcome =
        std::visit(StepRunner{game, marks, host, m_script.loaded, step.tried, mostTicks, m_awaited}, step.action);
    m_quit = std::holds_alternative<steps::Quit>(step.action);
    if (const auto* wait = std::get_if<steps::Wait>(&step.action); wait == nullptr || wait->ticks == 0) {
        ++m_next;
        m_awaited.reset();
    }
    // No tick may follow to show what the last orders have done.
    if (finished() && outcome)
        game.checkAlways();
    if (game.breach())
        return atLastStep({play::ExitStatus::CheckFailed, *game.breach()});
    return outcome ? outcome : atLastStep(outcome.error());
}

play::Stop ScriptRun::atLastStep(play::Stop stop) const
{
    stop.message = atLine(m_script.name, m_line, stop.message);
    return stop;
}

} // namespace steading::script
