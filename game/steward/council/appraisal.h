// What things are worth to the town as it now stands, all in the unit of `GoodRule::value`, so that the steward can
// weigh any answer, charter or custom from its data alone. The figures are rules of thumb, and need only rank choices.
#pragma once

#include "game/steward/strategy.h"
#include "game/world/world.h"

namespace steading::advice {

using Worth = std::int64_t;

class Appraisal {
public:
    /// Goes over every citizen.
    Appraisal(const World& world, Strategy strategy);

    /// Of a year under these levers, with their prices counted at so many percent.
    Worth of(const Levers& levers, int wariness = 100) const;
    /// With what may come of it by chance, and of the best answer to its sequel.
    Worth of(const Matter& matter, const AnswerRule& answer) const;
    /// Of keeping it once, for `nominalPeople` guests.
    Worth of(const FestivalRule& festival) const;

private:
    Worth of(const Matter& matter, const AnswerRule& answer, int sequelsAhead) const;
    Worth of(const Matter& matter, const Consequences& what, int sequelsAhead) const;
    Worth of(const Parcel& parcel) const;
    Worth of(EffectKind effect) const;
    Worth of(Fate fate, CitizenId citizen) const;
    /// Of a year with the lever a hundred percent, or points, higher.
    Worth ofHundred(Lever lever) const;
    Worth ofPeople(int count) const;
    Worth ofRenown(int points) const;
    Worth yearlyOutput(GoodKind good) const;
    Worth yearlyOutput(ProfessionKind trade) const;
    Worth yearlyHarvest() const;
    /// How much more than its value a good is worth, in percent, for being short.
    int scarcityOf(GoodKind good, Use use) const;

    const World& m_world;
    const Rules& m_rules;
    Strategy m_strategy;
    Worth m_people = 0;
    Worth m_ill = 0;
    Worth m_contagious = 0;
    Worth m_health = 0;
    Worth m_happiness = 0;
    Worth m_labour = 0; ///< A year's, like the next.
    Worth m_trade = 0;
    int m_hunger = 0; ///< The scarcity of food.
};

} // namespace steading::advice
