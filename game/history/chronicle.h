// What has happened on one branch: its events, a sample of the town's figures each month, and each year's production.
// It is saved, but never hashed or rewound, and the simulation never reads it.
#pragma once

#include "game/history/closed_year.h"
#include "game/history/position.h"
#include "game/world/world.h"

namespace steading::history {

struct ChronicleEntry {
    Position at; ///< The first position whose state shows the event.
    Event event;
};
STEADING_DESCRIBE(ChronicleEntry, at, event);

/// Counts are totals since the founding, so dropping a sample loses detail but never an amount.
struct Sample {
    Tick tick;
    std::int32_t population = 0;
    std::int32_t adults = 0;
    Census census;
    std::vector<Account> accounts; ///< By good.
    std::vector<Percent> needsMet; ///< By need. Those that the rules did not yet have are missing.
};
STEADING_DESCRIBE(Sample, tick, population, adults, census, accounts, needsMet);

/// The state forgets a name that the player gave as soon as its bearer dies.
struct GivenName {
    Position at;
    CitizenId citizen;
    std::string name;
};
STEADING_DESCRIBE(GivenName, at, citizen, name);

/// How a scenario ended.
struct Outcome {
    Tick tick;
    bool won = false;
    std::vector<std::int64_t> figures; ///< Of its aims, then.
};
STEADING_DESCRIBE(Outcome, tick, won, figures);

struct Chronicle {
    std::vector<ChronicleEntry> events;
    std::vector<Sample> samples;
    std::vector<GivenName> names;
    std::optional<Outcome> outcome;
    std::vector<ClosedYear> years;
};
STEADING_DESCRIBE(Chronicle, events, samples, names, outcome, years);

/// The most that one branch's chronicle holds.
constexpr std::size_t mostEvents = 32'768;
constexpr std::size_t mostSamples = std::size_t{60} * monthsPerYear;
constexpr std::size_t mostYears = 200;

Sample sampleOf(const World& world);

/// Forgets the oldest events but for milestones, and every other one of the older samples and years, until the
/// chronicle is within the limits.
void trim(Chronicle& chronicle);

/// Leaves the chronicle as it was at a position.
void cutAfter(Chronicle& chronicle, Position position);

/// Adds what `later` has beyond a position, and takes its outcome.
void appendAfter(Chronicle& chronicle, const Chronicle& later, Position position);

} // namespace steading::history
