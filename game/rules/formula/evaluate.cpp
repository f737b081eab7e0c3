#include "game/reflect/query/words.h"
#include "game/rules/formula/formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <compare>

namespace steading::formula {
namespace {

bool satisfies(std::partial_ordering order, Operation comparison)
{
    switch (comparison) {
    case Operation::Equal:
        return std::is_eq(order);
    case Operation::Less:
        return std::is_lt(order);
    case Operation::AtMost:
        return std::is_lteq(order);
    case Operation::Greater:
        return std::is_gt(order);
    case Operation::AtLeast:
        return std::is_gteq(order);
    default:
        return !std::is_eq(order);
    }
}

/// A name on the right that leads nowhere equals nothing. Anything else that leads nowhere gives no order at all.
std::optional<std::partial_ordering> orderWithNothing(const Node& right)
{
    return right.operation == Operation::Name ? std::optional(std::partial_ordering::unordered) : std::nullopt;
}

std::optional<std::partial_ordering> orderOfNumbers(const Node& left, const Node& right, const Source& source,
                                                    const Slots& slots)
{
    const std::optional<Whole> one = numberOf(left, source, slots);
    if (!one)
        return std::nullopt;
    const std::optional<Whole> other = numberOf(right, source, slots);
    if (!other)
        return orderWithNothing(right);
    if (*one == *other)
        return left.hasFraction <=> right.hasFraction;
    return right.isUnordered ? std::partial_ordering::unordered : *one <=> *other;
}

std::optional<std::partial_ordering> orderOfTexts(const Node& left, const Node& right, const Source& source,
                                                  const Slots& slots)
{
    const std::optional<std::string> one = textOf(left, source, slots);
    if (!one)
        return std::nullopt;
    const std::optional<std::string> other = textOf(right, source, slots);
    if (!other)
        return orderWithNothing(right);
    return reflect::sameWord(*one, *other) ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
}

bool compare(const Node& comparison, const Source& source, const Slots& slots)
{
    const Node& left = comparison.operands.front();
    const Node& right = comparison.operands.back();
    const bool ofNumbers = left.sort == Sort::Number && right.sort == Sort::Number;
    const auto order = (ofNumbers ? orderOfNumbers : orderOfTexts)(left, right, source, slots);
    return order && satisfies(*order, comparison.operation);
}

/// The first row that makes an `any` true, or an `all` false.
std::optional<std::size_t> decidingRow(const Node& node, const Source& source, Slots slots)
{
    const std::size_t count = source.slotCount(node.id);
    for (std::size_t& slot = slots.at(node.level) = 0; slot < count; ++slot)
        if (source.inUse(node.id, slot) &&
            holds(node.operands.front(), source, slots) == (node.operation == Operation::Any))
            return slot;
    return std::nullopt;
}

/// A row whose amount leads nowhere adds nothing.
Whole totalOverTable(const Node& node, const Source& source, Slots slots)
{
    const bool isFiltered = !node.operands.empty() && isTest(node.operands.back().operation);
    const std::size_t count = source.slotCount(node.id);
    Whole total = 0;
    for (std::size_t& slot = slots.at(node.level) = 0; slot < count; ++slot)
        if (source.inUse(node.id, slot) && (!isFiltered || holds(node.operands.back(), source, slots)))
            total += node.operation == Operation::Sum ? numberOf(node.operands.front(), source, slots).value_or(0) : 1;
    return total;
}

Message allOf(const std::vector<Message>& facts)
{
    Message all;
    for (const Message& fact : facts)
        all = all.empty() ? fact : Message{"%1 and %2", all, fact};
    return all;
}

void addFacts(std::vector<Message>& facts, const Node& node, const Source& source, Slots slots);

Message factOfRow(const Node& node, const Source& source, Slots slots)
{
    const std::optional<std::size_t> slot = decidingRow(node, source, slots);
    if (!slot)
        return Message{"%1 is %2", node.text, node.operation == Operation::All ? "true" : "false"};
    std::vector<Message> facts;
    slots.at(node.level) = *slot;
    addFacts(facts, node.operands.front(), source, slots);
    return Message{"for %1[%2], %3", node.table, *slot, allOf(facts)};
}

void addFacts(std::vector<Message>& facts, const Node& node, const Source& source, Slots slots)
{
    if (node.operation != Operation::Name && node.table.empty()) {
        for (const Node& operand : node.operands)
            addFacts(facts, operand, source, slots);
        return;
    }
    Message fact;
    if (isTest(node.operation))
        fact = factOfRow(node, source, slots);
    else if (const std::optional<std::string> value = textOf(node, source, slots))
        fact = Message{"%1 is %2", node.text, *value};
    else
        fact = Message{"there is no %1", node.text};
    if (std::ranges::count(facts, fact) == 0)
        facts.push_back(std::move(fact));
}

} // namespace

bool holds(const Node& test, const Source& source, Slots slots)
{
    switch (test.operation) {
    case Operation::Or:
        return holds(test.operands.front(), source, slots) || holds(test.operands.back(), source, slots);
    case Operation::And:
        return holds(test.operands.front(), source, slots) && holds(test.operands.back(), source, slots);
    case Operation::Not:
        return !holds(test.operands.front(), source, slots);
    case Operation::Any:
    case Operation::All:
        return decidingRow(test, source, slots).has_value() == (test.operation == Operation::Any);
    default:
        return compare(test, source, slots);
    }
}

std::optional<Whole> numberOf(const Node& node, const Source& source, Slots slots)
{
    switch (node.operation) {
    case Operation::Number:
        return node.number;
    case Operation::Word:
        return std::nullopt;
    case Operation::Name:
        return node.sort == Sort::Number ? source.number(node.id, slots) : std::nullopt;
    case Operation::Count:
    case Operation::Sum:
        return totalOverTable(node, source, slots);
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Negate: {
        const auto left = node.operation == Operation::Negate ? 0 : numberOf(node.operands.front(), source, slots);
        const auto right = numberOf(node.operands.back(), source, slots);
        if (!left || !right)
            return std::nullopt;
        return node.operation == Operation::Add ? *left + *right : *left - *right;
    }
    default:
        return holds(node, source, slots) ? 1 : 0;
    }
}

std::optional<std::string> textOf(const Node& node, const Source& source, Slots slots)
{
    if (node.operation == Operation::Word || node.operation == Operation::Number)
        return node.text;
    if (node.operation == Operation::Name)
        return source.text(node.id, slots);
    if (isTest(node.operation))
        return holds(node, source, slots) ? "true" : "false";
    const std::optional<Whole> number = numberOf(node, source, slots);
    return number ? std::optional(fmt::format("{}", *number)) : std::nullopt;
}

Message findingsOf(const Node& test, const Source& source)
{
    std::vector<Message> facts;
    addFacts(facts, test, source, {});
    return facts.empty() ? Message{"%1 is %2", test.text, textOf(test, source).value_or("")} : allOf(facts);
}

} // namespace steading::formula
