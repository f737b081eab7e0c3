// The story of one death: who it was, what led to it, and what the town lacked.
#pragma once

#include "game/orders/hindrance.h"
#include "game/protocol/timeline.h"

namespace steading::protocol {

/// Each comes with something that would have helped. The comments say what `Finding::figure` holds.
STEADING_ENUM(Lack,
              Hindered,    // see `Finding::cause`
              Food,        // in the stores
              FoodWorkers, // how many there were
              FoodInReach, // what the stores held
              Home, Fuel, FireInReach, Coat,
              Isolation, // the illness was caught from others
              Health,    // percent
              Readiness, // percent, when `Finding::hardship` began
              Defence,   // `Finding::building` stood too few or too far off; how many there were
              HighGround,
              Upkeep, // buildings that had fallen in the year before
              Care, Herbs);

/// How things stood with the buildings that meet a lack.
STEADING_ENUM(Means,
              Missing,  // the town had none
              Hindered, // earlier findings say by what
              TooFew);

struct Finding {
    Lack lack = Lack::Food;
    int figure = 0;
    Means means = Means::Missing;
    std::optional<Hindrance> cause;
    HardshipKind hardship;
    BuildingKind building;
};

/// As they were in their last moment.
struct Life {
    ProfessionKind profession; ///< None for a child.
    BuildingKind home;
    std::string partner;
    std::string mother; ///< If she is alive.
    int children = 0;   ///< Who are alive.
};

/// The last moment at which such a death was still unlikely, were the steward to play on under other luck.
struct TurningPoint {
    Tick tick;
    int percent = 0; ///< The chance of it from then.
    Tick next;       ///< The next moment that was tried, or that of the death.
    int nextPercent = 0;
    bool ofAnyone = false; ///< The chance is that anybody dies so, and not that this citizen does.
};

struct DeathStory {
    EventRow death;
    std::optional<Life> life;      ///< Empty if the history does not reach back so far.
    std::optional<Event> origin;   ///< Their birth or arrival, if the chronicle has it.
    std::vector<EventRow> steps;   ///< What led to it, oldest first.
    std::vector<Finding> findings; ///< The gravest first.
    Tick began;
    Tick earliest; ///< That a rewind can reach.
    std::optional<TurningPoint> turningPoint;
};

} // namespace steading::protocol
