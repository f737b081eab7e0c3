// The script verbs that give orders: from words to a `Command`, and back. Each order's own file has its verb.
#pragma once

#include "game/sim/orders/words/order_reader.h"

namespace steading {

/// In any letter case.
bool isOrderVerb(std::string_view word);

/// An order as it was read.
struct ScriptOrder {
    Command command;
    OrderResolver resolver; ///< Only if the words leave something open, as `build KIND auto` does.
};

/// `words` starts with an order's verb. The error names the word at fault, but no file or line.
Result<ScriptOrder> parseOrder(const Rules& rules, std::span<const std::string> words);

/// The command to give now. It still has to pass `check`.
Result<Command, Refusal> resolveOrder(const World& world, const ScriptOrder& order);

/// The script line that gives this command.
std::string formatOrder(const Rules& rules, const Command& command);

/// The keywords and keys that may follow `words`, which start with an order's verb.
std::vector<std::string> orderCompletions(const Rules& rules, std::span<const std::string> words);

} // namespace steading
