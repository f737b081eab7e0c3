#include "game/world/people/wellbeing.h"

#include "game/world/citizen_queries.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"
#include "game/world/town/surroundings.h"

namespace steading {
namespace {

class LevelSum {
public:
    explicit LevelSum(std::vector<Influence>* influences) : m_influences(influences) {}

    template <class Cause>
    void add(Cause cause, int points)
    {
        m_total += points;
        if (m_influences && points != 0) [[unlikely]]
            m_influences->push_back({cause, points});
    }

    void addNeeds(const World& world, CitizenId id, int Wellbeing::* level)
    {
        const Traits traits = traitsOf(*world.rules, world.state.citizens[id]);
        for (const NeedRule& need : world.rules->needs) {
            if (need.met.*level == 0 && need.lacking.*level == 0)
                continue;
            const NeedState state = stateOf(world, id, need);
            if (!state.wanted)
                add(&need, need.met.*level);
            if (state.suffering && traits.hasAll(need.who))
                add(&need, need.lacking.*level);
        }
    }

    void addLevers(const World& world, Lever lever)
    {
        if (!m_influences) {
            m_total += pointsOf(world, lever);
            return;
        }
        for (const LeverSource& source : world.derived.levers.sources)
            add(source.entry, source.felt((*source.levers)[lever]));
    }

    int total() const { return m_total; }

private:
    std::vector<Influence>* m_influences;
    int m_total = 0;
};

bool isServed(const World& world, Cell cell, ServiceKind service)
{
    return buildingsOf(world, service).anyIn(Area::around(cell, widestRadius), [&](Placed<Building> found) {
        const int radius = (*world.rules)[world.state.buildings[found.id].kind].radius;
        return squaredDistance(cell, found.cell) <= radius * radius;
    });
}

int happinessFromSurroundings(const World& world, BuildingId home)
{
    const StandingRule* standing = standingAt(*world.rules, tallyOf(world, home).level);
    return standing ? happinessFrom(world.state.buildingParts.aspect.valueOf(home).surroundings, *standing) : 0;
}

} // namespace

Traits traitsOf(const Rules& rules, const Citizen& citizen)
{
    constexpr int poorHealth = 75;
    Traits traits;
    traits.set(ofWorkingAge(citizen) ? Trait::Adult : Trait::Child);
    traits.set(citizen.illness > 0 ? Trait::Ill : Trait::Well);
    traits.set(std::max(citizen.hunger, citizen.chill) >= direNeed ? Trait::Desperate : Trait::Calm);
    if (ageOf(citizen) >= rules.life.pairingAge)
        traits.set(Trait::OfPairingAge);
    if (citizen.health < poorHealth || citizen.illness > 0)
        traits.set(Trait::Ailing);
    return traits;
}

NeedState rememberedState(const World& world, CitizenId id, const NeedRule& need)
{
    const int left = world.state.citizenParts.columns(need.monthsLeft, id);
    return {.satisfaction = std::min(left * 100 / need.months, 100), .wanted = left == 0, .suffering = left == 0};
}

bool meetsVitalNeed(const Rules& rules, const Job& job)
{
    return job.need && rules[job.need].urgency == Urgency::Vital;
}

int recoveryFromNeeds(const World& world, CitizenId id)
{
    int percent = 0;
    for (const NeedRule& need : world.rules->needs)
        if (need.recovery > 0 && !stateOf(world, id, need).wanted)
            percent += need.recovery;
    return percent;
}

std::vector<Percent> shareWithNeedsMet(const World& world)
{
    const Rules& rules = *world.rules;
    std::vector<Percent> shares;
    for (const NeedRule& need : rules.needs) {
        std::int64_t concerned = 0;
        std::int64_t suffering = 0;
        for (const Citizen& citizen : world.state.citizens) {
            if (!traitsOf(rules, citizen).hasAll(need.who))
                continue;
            ++concerned;
            suffering += stateOf(world, world.state.citizens.idOf(citizen), need).suffering;
        }
        shares.push_back(static_cast<Percent>(concerned > 0 ? (concerned - suffering) * 100 / concerned : 100));
    }
    return shares;
}

int healthLevel(const World& world, CitizenId id, std::vector<Influence>* influences)
{
    using enum Circumstance;
    const Citizen& citizen = world.state.citizens[id];
    const auto& diet = citizen.memories.diet;
    LevelSum sum(influences);
    sum.add(Base, 30);
    sum.add(Diet, 14 * static_cast<int>(std::ssize(diet) - std::count(diet.begin(), diet.end(), 0)));
    sum.addNeeds(world, id, &Wellbeing::health);
    sum.add(Age, citizen.stage == LifeStage::Elder ? -12 : 0);
    sum.add(Illness, citizen.illness > 0 ? -20 : 0);
    sum.addLevers(world, Lever::Health);
    return sum.total();
}

int happinessLevel(const World& world, CitizenId id, std::vector<Influence>* influences)
{
    using enum Circumstance;
    const Rules& rules = *world.rules;
    const Citizen& citizen = world.state.citizens[id];
    const Building* home = world.state.buildings.find(citizen.home);
    LevelSum sum(influences);
    sum.add(Base, 40);
    sum.add(Home, home ? rules[home->kind].comfort : -20);
    sum.add(Circumstance::Surroundings, home ? happinessFromSurroundings(world, citizen.home) : 0);
    sum.add(RoughWork, shuns(world, citizen, citizen.profession) ? rules.roughWork.happiness : 0);
    sum.add(Partner, citizen.partner || !ofWorkingAge(citizen) ? 8 : 0);
    sum.addNeeds(world, id, &Wellbeing::happiness);
    for (const ServiceRule& service : rules.services)
        if (home && service.happiness != 0 && isServed(world, home->door, rules.services.kindOf(service)))
            sum.add(&service, service.happiness);
    sum.add(Grief, citizen.memories.grief > 0 ? -30 : 0);
    sum.add(Health, (citizen.health - 60) / 4);
    sum.add(Beacon, world.state.town.beaconLit ? 10 : 0);
    sum.addLevers(world, Lever::Happiness);
    return sum.total();
}

} // namespace steading
