// What the game knows of each type of order, in one form for all of them, so that checking, undo and scripts need not
// name any. define_order.h says how an order's file supplies it.
#pragma once

#include "game/base/message.h"
#include "game/sim/orders/orders.h"

#include <span>

namespace steading {

class OrderReader;
class OrderWriter;

struct OrderVerb {
    std::string_view verb;
    std::string_view usage; ///< What follows the verb.
    MessageKey about;
};

/// No later order can restore what this one changes.
struct CannotUndo {
    MessageKey reason;
};

/// The order changes sites, roadworks or marks. What it did is found by comparing them before and after.
struct RestoreLand {};

/// How undo reads the one value that an order sets.
struct SettingAccess {
    Command (*current)(const World&, const Command&) = nullptr;
    bool (*equal)(const Command&, const Command&) = nullptr;
    std::optional<Message> (*lossBy)(const World&, const Command&) = nullptr;
    CitizenId (*citizenOf)(const World&, const Command&) = nullptr;
    /// The order with its default value, for the building on a cell. Nothing if it is not a setting of buildings.
    std::optional<Command> (*forBuilding)(Cell) = nullptr;
};

/// Each function takes only commands that hold its own type of order.
struct OrderDefinition {
    OrderVerb verb;
    CheckedOrder (*check)(const World&, const Command&) = nullptr;
    void (*apply)(World&, const Command&, const OrderPlan&) = nullptr;
    Command (*read)(OrderReader&) = nullptr;
    void (*write)(OrderWriter&, const Command&) = nullptr;
    /// The order's field `building`, if it has one.
    std::optional<Cell> (*buildingOf)(const Command&) = nullptr;
    std::variant<CannotUndo, RestoreLand, SettingAccess> undo;
};

/// One for each alternative of `Command`, in its order.
std::span<const OrderDefinition* const> orderDefinitions();

const OrderDefinition& definitionOf(const Command& command);

// g++ takes a friend that is no template for a slip. Here it is meant.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif

/// Declares an ordinary function for each type of order, so that no header has to list them. An order in `Command` that
/// no file defines fails to link, and the linker names it.
template <class Order>
struct OrderType {
    friend const OrderDefinition& definitionOfOrder(OrderType);
};

#pragma GCC diagnostic pop

} // namespace steading
