// The written part of a history, as plain data: branches with their orders and checkpoints, and bookmarks.
#pragma once

#include "game/base/town_id.h"
#include "game/history/action.h"
#include "game/history/chronicle.h"

namespace steading::history {

STEADING_ENUM(Author, Player, Steward, Inspector);

/// Given just before its tick runs.
struct Order {
    Tick tick;
    Author author = Author::Player;
    Action action;
    bool refused = false;      ///< It was skipped when it was last played.
    std::uint64_t lineage = 0; ///< A digest of this order and all before it.
};
STEADING_DESCRIBE(Order, tick, author, action, refused, lineage);

struct Checkpoint {
    Position at;
    std::vector<std::uint64_t> hashes; ///< One for each of `Record::tables`.
};
STEADING_DESCRIBE(Checkpoint, at, hashes);

/// Each branch holds its whole log, so that it outlives its parent. States, which are large, are shared by `Place`.
struct Branch {
    std::uint32_t id = 0;
    std::optional<std::uint32_t> parent;
    std::string name;
    Position fork;
    Tick end;
    Position played; ///< Checkpoints and chronicle reach this far. Short of the end only after an order was moved.
    std::vector<Order> orders;
    std::vector<Checkpoint> checkpoints;
    Chronicle chronicle;

    /// The start of a tick, before its orders.
    Position startOf(Tick tick) const;
    /// The same tick, after its orders.
    Position afterOrdersOf(Tick tick) const;
    Position last() const { return {end, static_cast<std::uint32_t>(orders.size())}; }

    bool passesThrough(Position position) const;
    bool passesThrough(const Place& place) const;
    /// The branch must pass through the position.
    Place placeAt(Position position) const;

    /// After any orders of the same tick. Both renew the lineages that follow.
    Position insert(Order order);
    void erase(std::size_t index);
};
STEADING_DESCRIBE(Branch, id, parent, name, fork, end, played, orders, checkpoints, chronicle);

struct Bookmark {
    Tick tick;
    std::string name;
};
STEADING_DESCRIBE(Bookmark, tick, name);

/// On what terms a game is played. They hold for all of its branches, and the simulation never reads them.
struct Terms {
    std::string scenario; ///< Its key, or empty.
    bool noRewind = false;
    bool readyMade = false; ///< It began as a working town.
    bool tampered = false;  ///< A staging order or an edit has been given.
    bool stewarded = false; ///< The steward has given an order.
    TownId town;
};
STEADING_DESCRIBE(Terms, scenario, noRewind, readyMade, tampered, stewarded, town);

struct Record {
    std::uint32_t simulation = simulationVersion; ///< That the oldest checkpoints were made by.
    std::vector<std::string> tables;
    Tick first;
    std::vector<Branch> branches;
    std::uint32_t current = 0; ///< An index into `branches`.
    Position playhead;
    std::uint32_t nextBranchId = 1;
    std::vector<Bookmark> bookmarks;
    std::string origin; ///< The arguments that found the first state, less any mod; empty if it was no founding.
    Terms terms;
};
STEADING_DESCRIBE(Record, simulation, tables, first, branches, current, playhead, nextBranchId, bookmarks, origin,
                  terms);

/// A history that begins now.
Record recordFrom(Tick first, Chronicle chronicle, Terms terms = {});

/// Whether this build can be expected to meet the record's checkpoints.
bool madeByThisSimulation(const Record& record);

/// Whether a record from a file is in order, and so safe to play.
Result<> checkRecord(const Record& record);

} // namespace steading::history
