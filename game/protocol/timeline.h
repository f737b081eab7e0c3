// The timeline's requests and reports: seeking, branches, bookmarks, the order log, the chronicle.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/orders/commands.h"
#include "game/orders/event.h"
#include "game/protocol/report_maker.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct DeathAnswer;
struct RefusalsAnswer;

/// Pauses and goes to the start of a tick, before its orders, clamped to the branch. A newer seek
/// replaces one under way, so a slider may send one for every move.
struct Seek {
    Tick tick{};
};

/// Stops a seek or a search under way, and stays where it had got to.
struct CancelSeek {};

struct SwitchBranch {
    std::uint32_t branch = 0;
};

struct RenameBranch {
    std::uint32_t branch = 0;
    std::string name;
};

/// Refused for the current branch.
struct DeleteBranch {
    std::uint32_t branch = 0;
};

/// Moves an order of the log to another tick, or with no tick deletes it. The changed run is a new
/// branch, and is recomputed up to the playhead.
struct MoveOrder {
    std::uint32_t order = 0; ///< An index into TimelineReport::orders.
    std::optional<Tick> to;
};

/// Whether the branch that an order or an edit starts in the past has the later orders too.
struct KeepLaterOrders {
    bool on = false;
};

/// Tries the orders that follow the current branch's fork, in the background. A newer request cancels an older one.
struct ListRefusals {
    using Answer = RefusalsAnswer;
};

struct RefusedOrder {
    std::uint32_t order = 0; ///< An index into TimelineReport::orders.
    Message reason;
};

struct RefusalsAnswer {
    std::vector<RefusedOrder> refused; ///< Oldest first.
    Message error;
};

/// Marks the current tick.
struct AddBookmark {
    std::string name;
};

/// Its name is free text, and so holds any note.
struct EditBookmark {
    std::uint32_t bookmark = 0;
    std::string name;
};

struct DeleteBookmark {
    std::uint32_t bookmark = 0; ///< An index into TimelineReport::bookmarks.
};

struct BranchRow {
    std::uint32_t id = 0;
    std::optional<std::uint32_t> parent;
    std::string name; ///< Empty until the player names it.
    Tick fork{};
    Tick end{};
    std::uint32_t orders = 0;
    Message change; ///< What it was started for, if that is known: its name until it has one.
};

enum class Author : std::uint8_t { Player, Steward, Inspector, Game };

struct OrderRow {
    Tick tick{};
    Author author = Author::Player;
    std::string text;     ///< As a line of a script. Empty for the start of an epoch, which is the game's.
    bool refused = false; ///< Skipped when it was last played.
};

/// A stretch of the branch that an earlier simulation or earlier rules played. It can be seen only at its keyframes.
struct OlderEpoch {
    Tick from{};
    Tick to{};
    bool otherSimulation = false; ///< If not, it is the rules that have changed.
};

/// A seek for a tick of an older epoch has ended at the keyframe before it.
struct SeekFellShort {
    Tick wanted{};
};

struct BookmarkRow {
    Tick tick{};
    std::string name;
};

struct EventRow {
    Event event;
    std::string who; ///< The name of the event's citizen, if it has one.
};

struct DeathStory;

/// Asks how a death on the current branch came about. A newer request cancels an older one.
struct ExplainDeath {
    using Answer = DeathAnswer;

    Event death;
    bool withOdds = false; ///< The story then comes twice: at once, and some seconds later with its turning point.
};

struct DeathAnswer {
    std::shared_ptr<const DeathStory> story; ///< Never null.
    bool finished = true;
};

/// The current branch. Its long lists are shared between frames: the same pointer, the same rows.
struct TimelineReport {
    Tick first{};
    Tick playhead{};
    Tick end{};
    std::uint32_t branch = 0;
    std::vector<BranchRow> branches;
    std::vector<BookmarkRow> bookmarks;
    std::shared_ptr<const std::vector<OrderRow>> orders; ///< Never null; oldest first.
    std::shared_ptr<const std::vector<EventRow>> events; ///< Never null; oldest first.
    std::vector<OlderEpoch> olderEpochs;
    std::vector<Tick> keyframes;
    std::uint64_t keyframeBytes = 0;
    std::uint64_t keyframeBudget = 0;

    static ReportMaker<TimelineReport> maker();
};

/// Held is a level at the sample's tick; the rest are totals since the founding, so the amount of
/// any period is a difference of two samples.
struct GoodSample {
    std::int64_t held = 0;
    std::int64_t made = 0;
    std::int64_t used = 0;
    std::int64_t lost = 0;
    std::int64_t brought = 0;
    std::int64_t sold = 0;
};

struct StatisticsSample {
    Tick tick{};
    std::int64_t population = 0;
    std::int64_t adults = 0;
    std::int64_t births = 0; ///< Since the founding, like arrivals and deaths.
    std::int64_t arrivals = 0;
    std::int64_t deaths = 0;
    std::vector<GoodSample> goods; ///< In the order of the rules.
    /// For each need, the percentage of those whom it concerns who do not lack it. Needs that came later are missing.
    std::vector<int> needsMet;
};

/// One sample a month up to the playhead. In a very long game the oldest lie further apart.
struct StatisticsReport {
    std::vector<StatisticsSample> samples;

    static ReportMaker<StatisticsReport> maker();
};

} // namespace steading::protocol
