// What presses on the town: the hardship that is foretold or under way, how it came through the last, and the wear of
// its buildings.
#pragma once

#include "game/base/containers/per_kind.h"
#include "game/base/time.h"
#include "game/orders/names.h"

namespace steading {

/// What the town has lost, since the founding or between two ticks.
struct Losses {
    std::uint32_t dead = 0; ///< Of anything but old age.
    std::uint32_t departed = 0;
    std::uint32_t buildings = 0;
};
STEADING_DESCRIBE_ROW(Losses, dead, departed, buildings);

struct Hardship {
    HardshipKind kind; ///< None between hardships.
    Tick foretold;
    Tick begins;
    Tick ends;
    bool begun = false;
    std::uint16_t strength = 0; ///< Percent, fixed by the omen.
    std::uint16_t force = 0;    ///< What is felt of that this month, after the town's defences.
    std::uint32_t people = 0;   ///< When it began, like the next two.
    std::uint8_t readiness = 0; ///< Percent.
    Losses lostBefore;
    std::uint32_t refugeesAsking = 0; ///< Of the newcomers who wait.
    std::uint32_t refugeesTaken = 0;
};
STEADING_DESCRIBE(Hardship, kind, foretold, begins, ends, begun, strength, force, people, readiness, lostBefore,
                  refugeesAsking, refugeesTaken);

struct Hardships {
    PressureKind pressure; ///< None only if the rules have none.
    Tick since;            ///< When the town first had one. Its grace runs from then.
    Tick quietUntil;       ///< No omen comes sooner.
    Hardship present;
    Hardship last; ///< As it was when it ended.
    Losses lostInLast;
    PerKind<HardshipRule, std::uint32_t> begun;
    std::uint32_t comeThrough = 0;
    std::uint32_t buildingsLost = 0; ///< Since the founding, to anything but an order.
};
STEADING_DESCRIBE(Hardships, pressure, since, quietUntil, present, last, lostInLast, begun, comeThrough, buildingsLost);

/// Of a building that ages.
struct Upkeep {
    std::uint8_t wear = 0;   ///< Percent. At 100 it falls.
    std::uint8_t visits = 0; ///< By builders, who bring its main materials in turn. It wraps round.
};
STEADING_DESCRIBE_ROW(Upkeep, wear, visits);

} // namespace steading
