// What it would take to undo each order that a player has given. Which order is the last is read from the history's own
// log, so no seek, branch or load can make an undo reach past one.
#pragma once

#include "game/history/history.h"
#include "game/sim/orders/undo/undo_record.h"

#include <deque>
#include <map>

namespace steading::play {

class UndoLog {
public:
    /// For the order that was just given. An edit has no record.
    void noteOrder(const history::History& history, std::optional<UndoRecord> record);

    /// The index of the last order behind the playhead that this player gave, and that has not been undone.
    /// Nothing if there is none, or if it was given before the game was loaded, or has been moved since.
    std::optional<std::size_t> lastOrder(const history::History& history, history::PlayerId player) const;

    /// The orders that would take it back in a later tick.
    Result<std::vector<Command>, Refusal> ordersThatUndo(const history::History& history, std::size_t index) const;

    /// Those orders have just been given, the first of them at `from`.
    void noteUndone(const history::History& history, std::size_t index, history::Position from);

private:
    struct Entry {
        std::optional<UndoRecord> record;
        bool undoesAnother = false;
        std::vector<history::Waypoint> undoneAt; ///< On whichever branches that was done.
    };

    static bool isInForce(const Entry& entry, const history::History& history);

    std::map<std::uint64_t, Entry> m_entries; ///< By the order's lineage.
    std::deque<std::uint64_t> m_undoable;     ///< Those that hold a record, oldest first.
};

/// Whether the playhead has passed through it.
bool isBehindPlayhead(const history::Waypoint& place, const history::History& history);

} // namespace steading::play
