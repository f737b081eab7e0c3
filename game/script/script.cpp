#include "game/script/script.h"

#include "game/base/text.h"
#include "game/conditions/condition.h"
#include "game/history/state_reader.h"
#include "game/protocol/play.h"
#include "game/reflect/query/words.h"
#include "game/script/order_verbs.h"
#include "game/script/step_reader.h"
#include "game/script/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::script {
namespace {

/// The words of one line, and the world whose names they may use.
struct Line : StepReader {
    const World* world = nullptr;
};

void requireStatePath(const World& world, const std::string& path)
{
    if (const auto type = history::StateReader(world).typeAt(path); !type)
        throw ScriptError{Message{"'%1' is not a field: %2", path, type.error()}};
}

bool isPlainNumber(const reflect::Type& type)
{
    return type.shape <= reflect::Shape::Signed && type.role == reflect::TypeRole::Plain;
}

StepAction readSet(Line& line)
{
    const std::string& path = line.word(Message{"a field"});
    requireStatePath(*line.world, path);
    const reflect::Type& type = **history::StateReader(*line.world).typeAt(path);
    if (type.shape == reflect::Shape::Text)
        return history::FieldEdit{path, line.rest(Message{"a text"})};
    const std::string& value = line.word(Message{"a value"});
    if (isPlainNumber(type) && !reflect::parseInteger(value))
        throw ScriptError{Message{"'%1' is not a whole number", value}};
    return history::FieldEdit{path, value};
}

Ticks readTicks(StepReader& line, const Message& what)
{
    constexpr std::array<Ticks, 4> units{1, ticksPerSecond, ticksPerMonth, ticksPerYear};
    const Ticks count = line.count(what);
    Ticks unit = 1;
    if (line.accept("s"))
        unit = ticksPerSecond;
    else if (!line.atEnd())
        unit = units[line.choice({"tick", "ticks", "second", "seconds", "month", "months", "year", "years"}) / 2];
    if (count * unit > std::numeric_limits<std::uint32_t>::max())
        throw ScriptError{Message{"'%1' of those is more ticks than 32 bits hold", count}};
    return count * unit;
}

std::string checkedCondition(const Line& line, std::string text)
{
    if (const auto condition = conditions::Condition::compile(text, *line.world->rules); !condition)
        throw ScriptError{condition.error()};
    return text;
}

StepAction readWait(Line& line)
{
    if (!line.accept("until"))
        return steps::Wait{readTicks(line, Message{"a length of time"})};
    std::string until = checkedCondition(line, line.upToLast("within", Message{"a condition"}));
    return steps::Wait{readTicks(line, Message{"a length of time"}), std::move(until)};
}

StepAction readExpect(Line& line)
{
    return steps::Expect{checkedCondition(line, line.rest(Message{"a condition"}))};
}

StepAction readAlways(Line& line)
{
    if (line.accept("off"))
        return steps::Always{};
    return steps::Always{checkedCondition(line, line.rest(Message{"a condition"}))};
}

StepAction readPrint(Line& line)
{
    if (line.atEnd())
        return steps::Print{};
    std::string text = line.rest(Message{"a field"});
    if (const auto quantity = conditions::Quantity::compile(text, *line.world->rules); !quantity)
        throw ScriptError{quantity.error()};
    return steps::Print{std::move(text)};
}

StepAction readCamera(Line& line)
{
    protocol::MoveCamera camera{line.number(Message{"a cell's x"}), line.number(Message{"a cell's y"}), {}, {}};
    while (!line.atEnd()) {
        if (line.choice({"zoom", "yaw"}) == 1) {
            camera.yaw = line.number(Message{"an angle in degrees"});
            continue;
        }
        camera.zoom = line.number(Message{"a zoom"});
        if (*camera.zoom <= 0)
            throw ScriptError{Message{"'%1' is not a zoom: that is above 0", fmt::to_string(*camera.zoom)}};
    }
    return camera;
}

StepAction readSpeed(Line& line)
{
    if (line.accept("unlimited"))
        return steps::Speed{protocol::unlimitedSpeed};
    return steps::Speed{
        static_cast<std::int32_t>(std::min<std::uint32_t>(line.count(Message{"a speed"}), protocol::unlimitedSpeed))};
}

StepAction readCheck(Line& line)
{
    const std::size_t choice = line.choice({"on", "off", "now", "saves"});
    if (choice == 3)
        return steps::CheckSaves{};
    return steps::Check{choice == 2 ? std::nullopt : std::optional(choice == 0)};
}

StepAction readSteward(Line& line)
{
    using enum Strategy;
    constexpr std::array<steps::Steward, 5> meant{
        {{true, Mixed}, {false, Mixed}, {true, Farming}, {true, Craft}, {true, Mining}}};
    return meant.at(line.choice({"on", "off", "farming", "craft", "mining"}));
}

struct Verb {
    VerbHelp help;
    StepAction (*read)(Line&) = nullptr;
};

constexpr std::array verbs{
    Verb{{"set", "PATH VALUE", MessageKey{"Edits one field of the state, as a logged order"}}, readSet},
    Verb{{"undo", "", MessageKey{"Takes the last order back"}}, [](Line&) -> StepAction { return steps::Undo{}; }},
    Verb{{"redo", "", MessageKey{"Gives that order again"}}, [](Line&) -> StepAction { return steps::Redo{}; }},
    Verb{{"steward", "on|off|farming|craft|mining", MessageKey{"Lets the automatic player give orders"}}, readSteward},
    Verb{{"check", "on|off|now|saves",
          MessageKey{
              "Checks the invariants after each order and every 600 ticks, or once; or that saves play on alike"}},
         readCheck},
    Verb{{"wait", "[until CONDITION within] N [ticks|s|months|years]",
          MessageKey{"Runs for exactly that long; or until the condition holds, and fails if it does not in time"}},
         readWait},
    Verb{{"seek", "N [ticks|s|months|years]", MessageKey{"Goes to the start of that tick, before its orders"}},
         [](Line& line) -> StepAction { return steps::Seek{Tick::of(readTicks(line, Message{"a tick"}))}; }},
    Verb{{"mark", "NAME", MessageKey{"Adds the summary to the marks"}},
         [](Line& line) -> StepAction { return steps::TakeMark{line.rest(Message{"a name"})}; }},
    Verb{{"bookmark", "NAME", MessageKey{"Names this tick on the timeline"}},
         [](Line& line) -> StepAction { return steps::Bookmark{line.rest(Message{"a name"})}; }},
    Verb{{"expect", "CONDITION", MessageKey{"Ends the run with status 1 unless it holds"}}, readExpect},
    Verb{{"always", "CONDITION|off", MessageKey{"From here on, ends the run with status 1 at any tick that breaks it"}},
         readAlways},
    Verb{{"print", "[PATH|AMOUNT]", MessageKey{"Shows a field, an amount or the summary"}}, readPrint},
    Verb{{"save", "FILE", MessageKey{"Writes a save, with the history if that is being kept"}},
         [](Line& line) -> StepAction { return steps::Save{line.rest(Message{"a file name"})}; }},
    Verb{{"record", "FILE", MessageKey{"Writes a replay of the current branch"}},
         [](Line& line) -> StepAction {
             return steps::Save{line.rest(Message{"a file name"}), history::Extent::Branch};
         }},
    Verb{{"load", "FILE", MessageKey{"Replaces the game with a save or a replay"}},
         [](Line& line) -> StepAction { return steps::Load{line.rest(Message{"a file name"})}; }},
    Verb{{"camera", "X Y [zoom Z] [yaw DEGREES]", MessageKey{"Jumps the camera to a cell"}}, readCamera},
    Verb{{"speed", "0|1|2|5|10|unlimited", MessageKey{"Sets the ticks an update; 0 pauses once the script is over"}},
         readSpeed},
    Verb{{"screenshot", "FILE", MessageKey{"Writes a PNG of the window, or under capture of the view"}},
         [](Line& line) -> StepAction { return steps::Screenshot{line.rest(Message{"a file name"})}; }},
    Verb{{"help", "", MessageKey{"Lists the verbs"}}, [](Line&) -> StepAction { return steps::Help{}; }},
    Verb{{"quit", "", MessageKey{"Ends the run"}}, [](Line&) -> StepAction { return steps::Quit{}; }},
};

class Parser {
public:
    explicit Parser(const World& world) : m_world(&world) {}

    ScriptStep read(const ScriptLine& line)
    {
        std::span<const std::string> words = line.words;
        const bool tried = lowerCase(words.front()) == "try";
        if (tried && words.size() == 1)
            throw ScriptError{Message{"an order must follow '%1'", words.front()}};
        ScriptStep step{line.number, tried, readAction(words.subspan(tried ? 1 : 0))};
        if (const auto* load = std::get_if<steps::Load>(&step.action)) {
            m_lastLoad = load->file;
            m_loadedRules.reset();
        }
        return step;
    }

private:
    StepAction readAction(std::span<const std::string> words)
    {
        const std::string name = lowerCase(words.front());
        if (isOrderVerb(name))
            return readOrder(words);
        const auto* const verb = std::ranges::find(verbs, name, [](const Verb& one) { return one.help.verb; });
        if (verb == verbs.end()) {
            std::vector<std::string> known;
            for (const VerbHelp& help : scriptVerbs())
                known.emplace_back(help.verb);
            throw ScriptError{withSuggestion(Message{"'%1' is not a verb", words.front()}, suggestion(name, known))};
        }
        Line line{StepReader(words), m_world};
        StepAction action = verb->read(line);
        line.finish();
        return action;
    }

    /// A key that these rules lack may be in those of the file that the script has loaded by then.
    StepAction readOrder(std::span<const std::string> words)
    {
        const auto order = parseOrder(*m_world->rules, words);
        if (!order && !m_loadedRules && !m_lastLoad.empty())
            if (const auto file = history::readGameFile(m_lastLoad))
                m_loadedRules = file->rules;
        if (!order && !(m_loadedRules && parseOrder(*m_loadedRules, words)))
            throw ScriptError{order.error()};
        return steps::Order{{words.begin(), words.end()}};
    }

    const World* m_world;
    std::string m_lastLoad;
    std::shared_ptr<const Rules> m_loadedRules;
};

} // namespace

Result<Script> parseScript(const ScriptSource& source, const World& world)
{
    Script script{source.name, {}};
    Parser parser(world);
    for (const ScriptLine& line : source.lines) {
        try {
            script.steps.push_back(parser.read(line));
        } catch (const ScriptError& error) {
            return Error{atLine(source.name, line.number, error.message)};
        }
    }
    return script;
}

Result<Ticks> parseLength(std::string_view text)
{
    auto words = splitWords(text);
    if (!words)
        return words.error();
    words->insert(words->begin(), "wait");
    try {
        StepReader line(*words);
        const Ticks ticks = readTicks(line, Message{"a length of time"});
        line.finish();
        return ticks;
    } catch (const ScriptError& error) {
        return Error{error.message};
    }
}

std::vector<VerbHelp> scriptVerbs()
{
    std::vector<VerbHelp> all;
    for (const OrderDefinition* order : orderDefinitions())
        all.push_back({order->verb.verb, order->verb.usage, order->verb.about});
    all.push_back({"try", "STEP", MessageKey{"Goes on even if the step is refused"}});
    for (const Verb& verb : verbs)
        all.push_back(verb.help);
    return all;
}

std::string formatAction(const Rules& rules, const history::Action& action)
{
    if (const auto* edit = std::get_if<history::FieldEdit>(&action))
        return fmt::format("set {} {}", scriptWord(edit->path), scriptWord(edit->value));
    const auto* command = std::get_if<Command>(&action);
    return command != nullptr ? formatOrder(rules, *command) : std::string();
}

} // namespace steading::script
