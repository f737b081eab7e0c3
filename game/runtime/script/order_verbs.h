// The script verbs that give orders: from words to a `Command`, and back.
#pragma once

#include "game/base/result.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"
#include "game/world/world.h"

#include <span>

namespace steading {

struct OrderVerb {
    std::string_view verb;
    std::string_view usage; ///< What follows the verb.
    std::string_view about;
};

std::span<const OrderVerb> orderVerbs();

/// An order as it was read. Some of it can be settled only against the world of the moment when it is given.
struct ScriptOrder {
    Command command;
    bool autoSite = false;  ///< `build KIND auto`.
    bool anyFacing = false; ///< And no `rot`.
};

/// `words` starts with one of `orderVerbs`, in any letter case. The error names the word at fault, but no file or line.
Result<ScriptOrder> parseOrder(const Rules& rules, std::span<const std::string> words);

/// The command to give now. It still has to pass `check`.
Result<Command, Refusal> resolveOrder(const World& world, const ScriptOrder& order);

/// The script line that gives this command.
std::string formatOrder(const Rules& rules, const Command& command);

/// The keywords and keys that may follow `words`, which start with one of `orderVerbs`.
std::vector<std::string> orderCompletions(const Rules& rules, std::span<const std::string> words);

} // namespace steading
