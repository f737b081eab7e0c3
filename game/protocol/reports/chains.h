// The town's production chains: what the rules allow, what flows along them, and what holds each good back.
#pragma once

#include "game/base/cell.h"
#include "game/protocol/report_maker.h"
#include "game/protocol/reports/work.h"

#include <optional>
#include <vector>

namespace steading::protocol {

/// One way in which a kind of workplace makes or uses goods. With no kind, it is a craft of the home.
struct ChainStep {
    BuildingKind kind;
    std::vector<GoodKind> inputs;
    std::vector<GoodKind> outputs;

    bool operator==(const ChainStep&) const = default;
};

struct FlowRow {
    FlowKey key;
    std::int64_t amount = 0;

    bool operator==(const FlowRow&) const = default;
};

/// A building to jump to. Its entity is none if there is no such building.
struct Landmark {
    EntityRef entity;
    BuildingKind kind;
    Cell cell;
    int distance = 0; ///< In cells from the workplace, as the crow flies.

    explicit operator bool() const { return static_cast<bool>(entity); }
    bool operator==(const Landmark&) const = default;
};

/// All the finished workplaces of one kind.
struct WorkplaceRow {
    int workplaces = 0;
    int workers = 0;
    int posts = 0;
    TimeShares lately;
    Landmark leastBusy;

    bool operator==(const WorkplaceRow&) const = default;
};

STEADING_ENUM(Constraint,
              NoMaker,          // the town has no workplace for it; `kind` is one that it could have, if any
              NotChosen,        // those that could make it are set to something else
              TooFewWorkplaces, // they are at work, and it is not enough
              TooFewWorkers,    // posts are empty for want of people, or of their standing
              HeldByOrder,      // the player has paused it, closed its posts, or ordered fewer of its trade
              NoSpareTime,      // it is made at home, by people who have other work
              FarStore,         // time goes on the way to `store`; `nearer` is one that could serve
              OutOfReach,       // the input lies in `store`, beyond a walk
              LongWalk,         // from their homes, or to the work
              NoRoom,           // `nearer` is full, or there is no store at all
              StoreRefuses,     // `nearer` is set to take no more
              TargetMet,        //
              Stalled);         // for any other `reason`

STEADING_ENUM(Harm,
              None,      // the town has enough, or does without
              Wasteful,  // time is lost, or the stock runs down
              Pressing); // workshops, sites or people wait for it

struct Bottleneck {
    Constraint cause = Constraint::NoMaker;
    Harm harm = Harm::None;
    /// From the good that was asked about, through the inputs that its makers wait for, to the one that is held back.
    std::vector<GoodKind> trail;
    BuildingKind kind; ///< That makes the last of those.
    GoodKind good;     ///< That is carried, refused or waited for.
    Reason reason = Reason::None;
    int percent = 0; ///< Of the makers' working time that it costs.
    int vacant = 0;  ///< Posts.
    Landmark workplace;
    Landmark store;
    Landmark nearer;
    int leastToSet = 0; ///< At `nearer`, for `FarStore`. Zero if it has a least already.

    bool operator==(const Bottleneck&) const = default;
};

struct ChainGood {
    std::int64_t held = 0;
    std::int64_t stored = 0;
    std::int64_t target = 0;
    int value = 0;
    std::optional<Ticks> lasts; ///< If no more came in. None if nothing uses it up.
    std::optional<Bottleneck> bottleneck;

    bool operator==(const ChainGood&) const = default;
};

struct ChainsReport {
    std::vector<ChainStep> steps;
    /// The whole months that the flows were counted over, or in a town's first month what has passed of that.
    Ticks counted = 0;
    std::vector<FlowRow> flows;           ///< At their yearly rate, in the order of their keys.
    std::vector<WorkplaceRow> workplaces; ///< By kind of building.
    std::vector<ChainGood> goods;         ///< By good.
    std::vector<GoodKind> heldBack;       ///< One for each bottleneck that does harm, the worst first.

    struct Parameters {
        int months = monthsPerYear; ///< From 1 to 12.

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<ChainsReport> maker(const Parameters& parameters);
    bool operator==(const ChainsReport&) const = default;
};

/// A calendar year. The last is the part of one up to the playhead, and in a very long game the oldest are several.
struct YearOfGood {
    Tick from;
    Tick to;
    std::vector<FlowRow> flows;
    TimeShares time; ///< Of the kinds of workplace that made it, in the year that ended at `to`.

    bool operator==(const YearOfGood&) const = default;
};

struct GoodYearsReport {
    std::vector<YearOfGood> years;

    struct Parameters {
        GoodKind good;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<GoodYearsReport> maker(const Parameters& parameters);
    bool operator==(const GoodYearsReport&) const = default;
};

} // namespace steading::protocol
