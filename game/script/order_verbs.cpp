#include "game/script/order_verbs.h"

#include "game/base/text.h"
#include "game/script/words.h"
#include "game/sim/orders/words/order_writer.h"

namespace steading {
namespace {

const OrderDefinition* definitionWithVerb(std::string_view word)
{
    const std::string verb = lowerCase(word);
    for (const OrderDefinition* definition : orderDefinitions())
        if (definition->verb.verb == verb)
            return definition;
    return nullptr;
}

} // namespace

bool isOrderVerb(std::string_view word)
{
    return definitionWithVerb(word) != nullptr;
}

Result<ScriptOrder> parseOrder(const Rules& rules, std::span<const std::string> words)
{
    const std::string verb = words.empty() ? "" : words.front();
    const OrderDefinition* definition = definitionWithVerb(verb);
    if (definition == nullptr)
        return Error{"'%1' is not an order", verb};
    OrderReader reader(rules, definition->verb, words.subspan(1));
    Command command = definition->read(reader);
    reader.finish();
    if (reader.error())
        return *reader.error();
    return ScriptOrder{std::move(command), reader.resolver()};
}

Result<Command, Refusal> resolveOrder(const World& world, const ScriptOrder& order)
{
    if (order.resolver)
        return order.resolver(world);
    return order.command;
}

std::string formatOrder(const Rules& rules, const Command& command)
{
    const OrderDefinition& definition = definitionOf(command);
    OrderWriter writer(rules);
    definition.write(writer, command);
    std::string line(definition.verb.verb);
    for (const std::string& word : writer.words())
        line += ' ' + script::scriptWord(word);
    if (writer.text())
        line += ' ' + script::scriptText(*writer.text());
    return line;
}

std::vector<std::string> orderCompletions(const Rules& rules, std::span<const std::string> words)
{
    const OrderDefinition* definition = words.empty() ? nullptr : definitionWithVerb(words.front());
    if (definition == nullptr)
        return {};
    OrderReader reader(rules, definition->verb, words.subspan(1));
    definition->read(reader);
    return reader.completions();
}

} // namespace steading
