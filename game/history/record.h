// What holds for a history as a whole, as plain data: its terms, its epochs and its bookmarks.
#pragma once

#include "game/base/town_id.h"
#include "game/history/position.h"
#include "game/rules/rules.h"

namespace steading::history {

struct Bookmark {
    Tick tick;
    std::string name;

    bool operator==(const Bookmark&) const = default;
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

/// One simulation under one set of rules. Only the present epoch can be played; an older one is seen at its keyframes.
struct Epoch {
    std::uint32_t simulation = 0;
    std::vector<std::string> tables; ///< That its checkpoints have a hash for.
    std::vector<RuleText> rules;     ///< Empty while they are the town's present rules.
};
STEADING_DESCRIBE(Epoch, simulation, tables, rules);

struct Record {
    /// Every branch begins in the first. The last is the present one, which a branch may not have come to yet.
    std::vector<Epoch> epochs;
    Tick first;
    Position playhead;
    std::vector<Bookmark> bookmarks;
    std::string origin; ///< The arguments that found the first state, less any mod; empty if it was no founding.
    Terms terms;

    EpochId present() const { return {static_cast<EpochId::Representation>(epochs.size() - 1)}; }
};
STEADING_DESCRIBE(Record, epochs, first, playhead, bookmarks, origin, terms);

/// A history that begins now, in the present epoch.
Record recordFrom(Tick first, Terms terms = {});

/// This build's, under the town's present rules.
Epoch presentEpoch();

/// Adds the present epoch to a record from a file, unless this build can be expected to meet its last one's
/// checkpoints.
void addPresentEpoch(Record& record);

} // namespace steading::history
