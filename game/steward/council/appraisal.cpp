#include "game/steward/council/appraisal.h"

#include "game/world/citizen_queries.h"
#include "game/world/council/parcels.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

#include <limits>

namespace steading::advice {
namespace {

/// What one adult makes in a year. Only part of that time is work at a pace; the rest is walking.
constexpr Worth yearsWork = 400;
constexpr int pacedShare = 60;
constexpr Worth onePerson = 450;
constexpr Worth oneIllness = 110;
constexpr int monthsAheadOfEffects = 60;

/// Twice the mean since the founding, as suits a town that has grown steadily.
Worth perYearNow(const World& world, Worth sinceFounding)
{
    return 2 * sinceFounding / yearOf(world.state.tick);
}

/// An omen of hunger takes the food that it asks for out of the reckoning, but not the last few months'.
int hungerOf(const World& world)
{
    constexpr std::array byMonths{700, 600, 420, 240, 170, 140, 120, 105, 90, 80, 70, 60, 55, 50, 40};
    const HardshipRule* hardship = hardshipOf(world);
    const int months = monthsOfFood(world);
    const int inHand = std::max(months - (hardship ? hardship->foodMonths / 2 : 0), std::min(months, 2));
    return byMonths.at(std::min(static_cast<std::size_t>(inHand), byMonths.size() - 1));
}

bool favours(Strategy strategy, const BuildingRule& workplace)
{
    return (strategy == Strategy::Farming && workplace.isFarm()) ||
           (strategy == Strategy::Mining && workplace.deposit > 0) ||
           (strategy == Strategy::Craft && workplace.worksOn == WorksOn::Recipes && workplace.deposit == 0);
}

} // namespace

Appraisal::Appraisal(const World& world, Strategy strategy)
    : m_world(world), m_rules(*world.rules), m_strategy(strategy), m_people(std::max(population(world), 1)),
      m_hunger(hungerOf(world))
{
    for (const Citizen& citizen : world.state.citizens) {
        m_labour += ofWorkingAge(citizen) ? yearsWork : 0;
        m_ill += citizen.illness > 0 ? 1 : 0;
        m_contagious += citizen.contagious ? 1 : 0;
        m_health += citizen.health;
        m_happiness += citizen.happiness;
    }
    m_health /= m_people;
    m_happiness /= m_people;
    if (hardshipBehind(world, DeathCause::Illness) && world.state.town.hardships.present.begun)
        m_contagious += m_people / 20;
    for (const GoodRule& good : m_rules.goods) {
        const std::int64_t sold = world.state.town.accounts[m_rules.goods.kindOf(good)].sold;
        m_trade += perYearNow(world, std::min<Worth>(sold, 1'000'000'000) * good.value);
    }
    const bool livesByTrade = strategy == Strategy::Craft || strategy == Strategy::Mining;
    m_trade = std::clamp(m_trade, m_labour / (livesByTrade ? 4 : 20), m_labour);
}

Worth Appraisal::of(const Levers& levers, int wariness) const
{
    Worth hundredths = 0;
    const auto count = [&](Worth worth) { hundredths += worth > 0 ? worth : worth * wariness / 100; };
    for (std::size_t index = 0; index < levers.general.size(); ++index)
        if (const int moved = levers.general.at(index); moved != 0)
            count(moved * ofHundred(static_cast<Lever>(index)));
    for (const auto& [trade, percent] : levers.paces)
        count(percent * yearlyOutput(trade) * pacedShare / 100);
    for (const auto& [good, percent] : levers.yields)
        count(percent * yearlyOutput(good));
    return hundredths / 100;
}

Worth Appraisal::ofHundred(Lever lever) const
{
    const auto count = [&](BuildingRole role) { return Worth{buildingsIn(m_world, role).size()}; };
    const Worth buildings = m_world.state.buildings.size();
    using enum Lever;
    switch (lever) {
    case Pace:
        return m_labour * pacedShare / 100;
    case WaterPower:
        return m_labour / 50;
    case Harvest:
        return yearlyHarvest();
    case Appetite:
        return -m_people * m_rules.body.foodPerYear * m_hunger / 100;
    case FuelUse:
        return -count(BuildingRole::Home) * of(Parcel{.use = Use::Fuel, .amount = 5 * m_rules.town.fuelPerMonth});
    case Spoilage:
        return -Worth{storedFor(m_world, Use::Food)} * m_hunger / 800;
    case Wants:
        return -250 * Worth{householdsFrom(m_world, 2) + householdsFrom(m_world, 3) + 2 * householdsFrom(m_world, 4)};
    case Births:
        return ofPeople(static_cast<int>(m_people / 12));
    case Newcomers:
        return std::max<Worth>(ofPeople(static_cast<int>(1 + m_people / 100)), 0); // They can be sent on.
    case Illness:
        return -oneIllness * (m_people / 30 + 2 * m_ill + 12 * m_contagious);
    case Fire:
        return -buildings * (isCalm(m_world) ? 1 : 8);
    case Wear:
        return -buildings * (isCalm(m_world) ? 1 : 12);
    case Skill:
        return m_labour / 25;
    case Schooling:
        return anyoneServes(m_world, Facility::Schooling) ? m_labour / 30 : 0;
    case Buying:
        return -m_trade;
    case Selling:
        return m_trade;
    case Merchants:
        return m_trade / 3 * std::max(m_hunger, 100) / 100;
    case Rain:
    case Temperature:
        return 0;
    case Health:
        return 2 * m_people * std::max<Worth>(110 - m_health, 10);
    case Happiness:
        return m_labour / 6 + 2 * m_people * std::max<Worth>(105 - m_happiness, 5);
    case Renown:
        return ofRenown(100);
    }
    return 0;
}

Worth Appraisal::of(const Matter& matter, const AnswerRule& answer) const
{
    return of(matter, answer, 2);
}

Worth Appraisal::of(const Matter& matter, const AnswerRule& answer, int sequelsAhead) const
{
    return of(matter, answer.sure, sequelsAhead) + of(matter, answer.maybe, sequelsAhead) * answer.chance / 100;
}

Worth Appraisal::of(const Matter& matter, const Consequences& what, int sequelsAhead) const
{
    Worth worth = of(what.effect) + ofRenown(scaledFor(matter.people, what.renown)) + ofPeople(what.newcomers) +
                  of(what.who, matter.who.citizen) + of(what.other, matter.other.citizen) +
                  what.regard * (m_people / 20 + m_trade / 600) - oneIllness * scaledFor(matter.people, what.sicken);
    for (const Parcel& parcel : scaledFor(matter.people, what.pay))
        worth -= of(parcel);
    for (const Goods& goods : what.gain)
        worth += of(Parcel{.good = goods.good, .amount = scaledFor(matter.people, goods.amount)});
    if (what.seed && !m_world.state.town.seeds[what.seed])
        worth += m_rules[what.seed].price;
    if (what.sequel && sequelsAhead > 0) {
        Worth best = std::numeric_limits<Worth>::min();
        for (const AnswerRule& answer : m_rules[what.sequel].answers)
            best = std::max(best, of(matter, answer, sequelsAhead - 1));
        worth += best * 3 / 4;
    }
    return worth;
}

Worth Appraisal::of(const FestivalRule& festival) const
{
    constexpr Worth timeAway = nominalPeople * yearsWork / 200;
    constexpr int cheer = 3; // Points of happiness, spread over a year.
    const Worth forAll = of(festival.effect) + cheer * ofHundred(Lever::Happiness) / 100;
    Worth worth = ofRenown(festival.renown) + forAll * nominalPeople / m_people - timeAway;
    for (const Parcel& parcel : festival.uses)
        worth -= of(parcel);
    return worth;
}

Worth Appraisal::of(const Parcel& parcel) const
{
    const Use use = parcel.good ? m_rules[parcel.good].use : parcel.use;
    int value = parcel.good ? m_rules[parcel.good].value : 0;
    if (!parcel.good && !m_rules.goodsFor(use).empty())
        value = m_rules[m_rules.goodsFor(use).front()].value;
    return Worth{parcel.amount} * value * scarcityOf(parcel.good, use) / 100;
}

int Appraisal::scarcityOf(GoodKind good, Use use) const
{
    if (use == Use::Food)
        return m_hunger;
    if (use == Use::Fuel && m_world.state.town.fuelLow)
        return 600;
    std::int64_t stored = 0;
    std::int64_t target = 0;
    for (const GoodKind one : good ? std::vector{good} : m_rules.goodsFor(use)) {
        stored += m_world.derived.stored[one];
        target = std::max(target, targetOf(m_world, one));
    }
    return static_cast<int>(std::clamp<std::int64_t>(170 - 110 * stored / std::max<std::int64_t>(target, 1), 60, 170));
}

Worth Appraisal::of(EffectKind effect) const
{
    if (!effect)
        return 0;
    // The present state of the town says less about later years, so they count for less.
    const int months = m_rules[effect].months > 0 ? m_rules[effect].months : monthsAheadOfEffects;
    const int later = std::clamp(months, monthsPerYear, monthsAheadOfEffects) - monthsPerYear;
    return of(m_rules[effect].levers) * (std::min(months, monthsPerYear) + later * 3 / 4) / monthsPerYear;
}

Worth Appraisal::of(Fate fate, CitizenId citizen) const
{
    const Citizen* person = m_world.state.citizens.find(citizen);
    if (!person)
        return 0;
    const Worth each = onePerson * standingLevelOf(m_world, *person);
    switch (fate) {
    case Fate::None:
        return 0;
    case Fate::Leaves:
        return person->stage == LifeStage::Elder ? -each / 3 : -each;
    case Fate::LeavesWithFamily:
        return -each * (person->home ? std::ssize(tallyOf(m_world, person->home).residents) : 2);
    case Fate::FallsIll:
        return -oneIllness;
    case Fate::Grieves:
        return -oneIllness / 3;
    case Fate::IsSchooled:
        return yearsWork * (100 - person->schooling) / 100;
    }
    return 0;
}

/// More mouths are a burden to a town that is hungry, or has people without a roof.
Worth Appraisal::ofPeople(int count) const
{
    const int welcome = 160 - m_hunger - static_cast<int>(400 * m_world.derived.homeless / m_people);
    return count * onePerson * std::clamp(welcome, -30, 100) / 100;
}

/// It is worth most while the next rank waits for it.
Worth Appraisal::ofRenown(int points) const
{
    const Progress& progress = m_world.state.town.progress;
    const RankRule* next = rankAt(m_rules, progress.rank + 1);
    const bool isWanted = next && std::ranges::any_of(next->needs, [&](const Condition& need) {
                              return need.figure.name == "renown" && !need.admits(progress.renown);
                          });
    return Worth{points} * (isWanted ? 130 : 60);
}

Worth Appraisal::yearlyOutput(GoodKind good) const
{
    const auto made = std::min(perYearNow(m_world, m_world.state.town.accounts[good].made), m_labour);
    return of(Parcel{.good = good, .amount = static_cast<int>(made)});
}

/// A trade that the strategy favours is counted as it will be, and not only as it is.
Worth Appraisal::yearlyOutput(ProfessionKind trade) const
{
    const bool isFavoured = std::ranges::any_of(m_rules.buildings, [&](const BuildingRule& rule) {
        return rule.profession == trade && favours(m_strategy, rule) &&
               valleyAllows(m_world, m_rules.buildings.kindOf(rule));
    });
    return std::ssize(workersOf(m_world, trade)) * yearsWork + (isFavoured ? m_labour / 12 : 0);
}

Worth Appraisal::yearlyHarvest() const
{
    Worth worth = m_strategy == Strategy::Farming ? m_labour / 8 : 0;
    for (const CropRule& crop : m_rules.crops)
        if (crop.yield.good)
            worth += yearlyOutput(crop.yield.good);
    return worth;
}

} // namespace steading::advice
