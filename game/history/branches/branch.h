// One line of play from the history's first tick to its own end, laid out whole: its orders, checkpoints and chronicle.
#pragma once

#include "game/history/action.h"
#include "game/history/author.h"
#include "game/history/chronicle.h"

namespace steading::history {

/// Given just before its tick runs.
struct Order {
    Tick tick;
    Author author = Author::Player;
    Action action;
    bool refused = false;      ///< It was skipped when it was last played.
    std::uint64_t lineage = 0; ///< A digest of this order and all before it.
    PlayerId player;           ///< Which one, if the author is a player or a player's inspector.

    bool beginsEpoch() const { return std::holds_alternative<NewEpoch>(action); }
};
STEADING_DESCRIBE(Order, tick, author, action, refused, lineage, player);

struct Checkpoint {
    Position at;
    std::vector<std::uint64_t> hashes; ///< One for each of its epoch's `tables`.
};
STEADING_DESCRIBE(Checkpoint, at, hashes);

/// The first position of a branch that lies in an epoch.
struct EpochStart {
    EpochId epoch;
    Position at;
};

STEADING_ENUM(ChangeKind,
              Given,    // in the past, in place of the future
              Inserted, // in the past, ahead of the later orders
              Moved, Deleted);

/// What was done to an order, that a branch was started for.
struct BranchChange {
    ChangeKind kind = ChangeKind::Given;
    Action action;
    Tick tick; ///< Of the order, or that it was moved to.
};
STEADING_DESCRIBE(BranchChange, kind, action, tick);

struct Branch {
    std::uint32_t id = 0;
    std::optional<std::uint32_t> parent;
    std::string name;
    Position fork;
    Tick end;
    Position played; ///< Checkpoints and chronicle reach this far. Short of the end if orders were moved or kept.
    std::vector<Order> orders;
    std::vector<Checkpoint> checkpoints;
    Chronicle chronicle;
    std::optional<BranchChange> change; ///< None for the first branch, and for those of release 1.

    /// The start of a tick, before its orders.
    Position startOf(Tick tick) const;
    /// The same tick, after its orders.
    Position afterOrdersOf(Tick tick) const;
    Position last() const { return {end, static_cast<std::uint32_t>(orders.size())}; }

    bool passesThrough(Position position) const;
    bool passesThrough(const Waypoint& place) const;
    /// The branch must pass through the position.
    Waypoint placeAt(Position position) const;

    /// Oldest first, from a history that begins at this tick. Walks the whole log.
    std::vector<EpochStart> epochs(Tick first) const;

    /// After any orders of the same tick. Works out the lineages from there on again.
    Position insert(Order order);
    /// Forgets all that lies beyond a position that it passes through.
    void endAt(Position position);
};

/// A branch that is the one position, with the chronicle of what led there.
Branch branchAt(Tick first, Chronicle chronicle);

/// How many orders two branches have in common before they part.
std::uint32_t sharedOrders(const Branch& a, const Branch& b);
/// The tick of the first order that only one of them has. Up to its start their states are the same.
std::optional<Tick> partingOf(const Branch& a, const Branch& b);

/// The last of these that begins at or before the position.
EpochStart epochAt(const std::vector<EpochStart>& epochs, Position position);

} // namespace steading::history
