#include "game/runtime/script/order_verbs.h"

#include "game/base/enum_keys.h"
#include "game/base/fields.h"
#include "game/runtime/script/words.h"
#include "game/sim/commands/siting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace steading {
namespace {

/// One for each alternative of `Command`, in its order. But for `build`, the words of an order are its fields in turn,
/// and those in brackets may be left off the end.
constexpr std::array<OrderVerb, std::variant_size_v<Command>> verbTable{{
    {"build", "KIND X Y|auto [rot 0..3] [size WxH]", "Places a site by its least corner, or nearest to the centre"},
    {"road", "KIND X1 Y1 X2 Y2", "Plans a road or a bridge"},
    {"cancel_road", "KIND X1 Y1 X2 Y2", "Drops the part of a road that is not built yet"},
    {"clear", "X1 Y1 X2 Y2 [all|trees|stone|iron]", "Marks land to be cleared"},
    {"spare", "X1 Y1 X2 Y2 [all|trees|stone|iron]", "Takes the marks off again"},
    {"demolish", "X1 Y1 X2 Y2", "Pulls down the buildings and roads in an area"},
    {"reprieve", "X1 Y1 X2 Y2", "Calls off demolition"},
    {"prioritise", "X1 Y1 X2 Y2 [urgent|normal]", "Puts the work in an area first"},
    {"workers", "TRADE N|all", "Sets how many follow a trade"},
    {"posts", "X Y N", "Sets how many work at a building"},
    {"halt", "X Y [on|off]", "Pauses a site or a workplace"},
    {"recipe", "X Y RECIPE|auto", "Chooses what a workshop makes"},
    {"crop", "X Y CROP|auto", "Chooses what a field or an orchard grows"},
    {"livestock", "X Y ANIMAL|auto", "Chooses what a pasture keeps"},
    {"upgrade", "X Y", "Rebuilds a building as the better kind"},
    {"target", "GOOD N [total|per_head]", "Sets the stock at which making a good stops"},
    {"offer", "GOOD N", "Keeps goods at the dock to pay merchants with"},
    {"standing_order", "GOOD N", "Buys from every merchant up to this stock"},
    {"buy", "GOOD N [PAYMENT]", "Buys from the merchant at the dock"},
    {"buy_seed", "CROP [PAYMENT]", "Buys seed from the merchant"},
    {"buy_animals", "ANIMAL [PAYMENT]", "Buys a breeding pair from the merchant"},
    {"welcome", "[yes|no]", "Answers the newcomers who ask to join"},
    {"allow", "DISASTER [on|off]", "Switches one disaster on or off"},
    {"name", "TEXT", "Names the town"},
    {"add_citizens", "N", "Staging: adds people"},
    {"grant", "GOOD N", "Staging: puts goods in the stores"},
    {"finish", "X Y", "Staging: finishes a site at once"},
    {"disaster", "DISASTER X Y", "Staging: strikes near a cell"},
    {"merchant", "X Y", "Staging: sends a merchant to the nearest dock"},
    {"name_citizen", "N TEXT", "Names citizens[N]"},
    {"weather", "DEGREES RAIN WIND", "Staging: sets the weather, with rain and wind in percent"},
}};

/// Whether a field of this kind may be none, which is written `auto`.
template <class Order, class Field>
constexpr bool mayBeAuto(std::string_view field)
{
    using Choices = boost::mp11::mp_list<orders::SetRecipe, orders::SetCrop, orders::SetLivestock>;
    return isKind<Field> && (boost::mp11::mp_contains<Choices, Order>::value || field == "payWith");
}

/// Reads the words after the verb. The first mistake stands, and what is read after it does not matter.
class WordReader {
public:
    WordReader(const Rules& rules, std::span<const std::string> words, const OrderVerb& verb)
        : m_rules(rules), m_words(words), m_verb(verb)
    {
    }

    template <class Order>
    void readOrder(Order& order)
    {
        const bool lastIsOptional = m_verb.usage.ends_with(']');
        std::size_t left = boost::mp11::mp_size<FieldsOf<Order>>::value;
        boost::mp11::mp_for_each<FieldsOf<Order>>([&](auto field) {
            using Field = std::remove_cvref_t<decltype(order.*field.pointer)>;
            m_mayBeLeftOff = --left == 0 && lastIsOptional;
            if (mayBeAuto<Order, Field>(field.name) && accept("auto"))
                return;
            if (std::same_as<Order, orders::SetWorkers> && left == 0 && accept("all"))
                return;
            read(order.*field.pointer);
        });
    }

    void readOrder(orders::Build& order)
    {
        read(order.kind);
        result.autoSite = result.anyFacing = accept("auto");
        if (!result.autoSite)
            read(order.corner);
        while (!error) {
            if (accept("rot")) {
                std::int32_t turns = 0;
                read(turns);
                order.facing = static_cast<Facing>(turns >= 0 && turns < 4 ? turns : 4);
                result.anyFacing = false;
            } else if (accept("size")) {
                readSize(order.size);
            } else {
                return;
            }
        }
    }

    void finish()
    {
        if (!m_words.empty())
            fail(fmt::format("'{}' does not belong here; write: {} {}", m_words.front(), m_verb.verb, m_verb.usage));
    }

    ScriptOrder result;
    std::optional<Error> error;
    std::vector<std::string> completions; ///< What could have come when the words ran out.

private:
    void fail(std::string message)
    {
        if (!error)
            error = Error{std::move(message)};
    }

    bool accept(std::string_view keyword)
    {
        if (m_words.empty() && !error)
            completions.emplace_back(keyword);
        const bool found = !m_words.empty() && lowerCase(m_words.front()) == keyword;
        m_words = m_words.subspan(found ? 1 : 0);
        return found;
    }

    const std::string* next()
    {
        if (m_words.empty()) {
            if (!m_mayBeLeftOff)
                fail(fmt::format("'{}' needs more; write: {} {}", m_verb.verb, m_verb.verb, m_verb.usage));
            return nullptr;
        }
        return &std::exchange(m_words, m_words.subspan(1)).front();
    }

    std::optional<std::size_t> oneOf(std::span<const std::string> known)
    {
        if (m_words.empty() && !error)
            completions.insert(completions.end(), known.begin(), known.end());
        const std::string* word = next();
        if (!word)
            return std::nullopt;
        if (const auto found = std::ranges::find(known, lowerCase(*word)); found != known.end())
            return static_cast<std::size_t>(found - known.begin());
        const std::string hint = suggestion(lowerCase(*word), known);
        fail(fmt::format("unknown word '{}'{}", *word,
                         hint.empty() ? fmt::format("; expected one of {}", fmt::join(known, ", ")) : hint));
        return std::nullopt;
    }

    std::int32_t number(std::string_view digits, const std::string& word)
    {
        std::int32_t value = 0;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (failure != std::errc() || end != digits.data() + digits.size())
            fail(fmt::format("'{}' is not a whole number that fits in 32 bits", word));
        return value;
    }

    /// What is too large for a cell is as far off the map as a cell can be.
    static Cell clamped(std::int32_t x, std::int32_t y)
    {
        constexpr int furthest = 30'000;
        return Cell::at(std::clamp(x, -furthest, furthest), std::clamp(y, -furthest, furthest));
    }

    void readSize(Cell& size)
    {
        const std::string* word = next();
        const std::size_t cross = word ? word->find_first_of("xX") : 0;
        if (!word || cross == std::string::npos)
            return fail(fmt::format("'{}' is not a size like 9x9", word ? *word : ""));
        const std::int32_t width = number(word->substr(0, cross), *word);
        size = clamped(width, number(word->substr(cross + 1), *word));
        // Zero would mean the default.
        size = size == Cell{} ? Cell{-1, -1} : size;
    }

    void read(std::int32_t& value)
    {
        if (const std::string* word = next())
            value = number(*word, *word);
    }
    void read(Cell& cell)
    {
        std::array<std::int32_t, 2> place{};
        for (std::int32_t& coordinate : place)
            read(coordinate);
        cell = clamped(place[0], place[1]);
    }
    void read(Area& area)
    {
        read(area.min);
        read(area.max);
    }
    void read(bool& value)
    {
        static const std::array<std::string, 4> answers{"on", "off", "yes", "no"};
        value = oneOf(answers).value_or(0) % 2 == 0;
    }
    void read(std::string& text)
    {
        for (const std::string* word = next(); word; word = m_words.empty() ? nullptr : next())
            text += (text.empty() ? "" : " ") + *word;
    }
    template <DescribedEnum E>
    void read(E& value)
    {
        value = static_cast<E>(oneOf(enumKeys<E>()).value_or(indexOf(value)));
    }
    template <class Rule>
    void read(Kind<Rule>& kind)
    {
        kind = Kind<Rule>::of(oneOf(m_rules.tableOf(kind).keys()).value_or(kind.value));
    }

    const Rules& m_rules;
    std::span<const std::string> m_words;
    const OrderVerb& m_verb;
    bool m_mayBeLeftOff = false;
};

std::optional<WordReader> readWords(const Rules& rules, std::span<const std::string> words)
{
    const auto verb = std::ranges::find(verbTable, words.empty() ? "" : lowerCase(words.front()), &OrderVerb::verb);
    if (verb == verbTable.end())
        return std::nullopt;
    WordReader reader(rules, words.subspan(1), *verb);
    boost::mp11::mp_with_index<verbTable.size()>(static_cast<std::size_t>(verb - verbTable.begin()), [&](auto place) {
        reader.readOrder(reader.result.command.emplace<place>());
    });
    reader.finish();
    return reader;
}

template <class Field>
std::string wordsOf(const Rules& rules, const Field& value)
{
    if constexpr (std::same_as<Field, Cell>)
        return fmt::format("{} {}", value.x, value.y);
    else if constexpr (std::same_as<Field, Area>)
        return wordsOf(rules, value.min) + ' ' + wordsOf(rules, value.max);
    else if constexpr (std::same_as<Field, bool>)
        return value ? "on" : "off";
    else if constexpr (DescribedEnum<Field>)
        return std::string(enumKey(value));
    else if constexpr (isKind<Field>)
        return rules.tableOf(value).contains(value) ? runtime::scriptWord(rules[value].key) : "auto";
    else if constexpr (std::same_as<Field, std::string>)
        return runtime::scriptText(value);
    else
        return fmt::to_string(value);
}

template <class Order>
std::string argumentsOf(const Rules& rules, const Order& order)
{
    std::string text;
    boost::mp11::mp_for_each<FieldsOf<Order>>([&](auto field) { text += ' ' + wordsOf(rules, order.*field.pointer); });
    return text;
}

std::string argumentsOf(const Rules& rules, const orders::Build& order)
{
    return fmt::format(" {} {}{}{}", wordsOf(rules, order.kind), wordsOf(rules, order.corner),
                       order.facing != Facing::South ? fmt::format(" rot {}", indexOf(order.facing)) : "",
                       order.size != Cell{} ? fmt::format(" size {}x{}", order.size.x, order.size.y) : "");
}

std::string argumentsOf(const Rules& rules, const orders::SetWorkers& order)
{
    return fmt::format(" {} {}", wordsOf(rules, order.profession),
                       order.count == everyPost ? "all" : fmt::to_string(order.count));
}

std::string argumentsOf(const Rules&, const orders::AnswerNewcomers& order)
{
    return order.welcome ? " yes" : " no";
}

} // namespace

std::span<const OrderVerb> orderVerbs()
{
    return verbTable;
}

Result<ScriptOrder> parseOrder(const Rules& rules, std::span<const std::string> words)
{
    std::optional<WordReader> reader = readWords(rules, words);
    if (!reader)
        return Error{fmt::format("'{}' is not an order", words.empty() ? "" : words.front())};
    if (reader->error)
        return *reader->error;
    return reader->result;
}

Result<Command, Refusal> resolveOrder(const World& world, const ScriptOrder& order)
{
    if (!order.autoSite)
        return order.command;
    const auto& wanted = std::get<orders::Build>(order.command);
    if (indexOf(wanted.facing) >= enumSize<Facing>)
        return Refusal{RefusalKind::BadAmount};
    const Result<orders::Build, Refusal> site =
        nearestSite(world, wanted.kind, order.anyFacing ? std::nullopt : std::optional(wanted.facing), wanted.size);
    if (!site)
        return site.error();
    return Command(*site);
}

std::string formatOrder(const Rules& rules, const Command& command)
{
    return std::string(verbTable[command.index()].verb) +
           std::visit([&](const auto& order) { return argumentsOf(rules, order); }, command);
}

std::vector<std::string> orderCompletions(const Rules& rules, std::span<const std::string> words)
{
    const std::optional<WordReader> reader = readWords(rules, words);
    return reader ? reader->completions : std::vector<std::string>();
}

} // namespace steading
