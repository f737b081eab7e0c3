#include "game/sim/systems/people/life.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/people/housing.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/world/walks.h"

namespace steading {
namespace {

constexpr int widestAgeGap = 16;
constexpr int cellsPerGrave = 2;

Sex randomSex(World& world)
{
    return world.state.random.people.chance(1, 2) ? Sex::Female : Sex::Male;
}

std::uint8_t randomName(World& world, const std::vector<std::string>& names)
{
    return static_cast<std::uint8_t>(world.state.random.people.below(static_cast<int>(names.size())));
}

void pairUp(World& world, CitizenId a, CitizenId b)
{
    changeTies(world, a, [&](Citizen& citizen) { citizen.partner = b; });
    changeTies(world, b, [&](Citizen& citizen) { citizen.partner = a; });
}

CitizenId addChild(World& world, CitizenId mother, int age)
{
    const Citizen parent = world.state.citizens[mother];
    const CitizenId child = addPerson(world, presentCell(world, parent), randomSex(world), age, parent.name.family);
    world.state.citizens[child].mother = mother;
    addSaturating(world.state.citizens[mother].children, 1, 255);
    return child;
}

BuildingId findSchool(const World& world, const Citizen& child)
{
    constexpr int furthest = 80;
    const auto hasPlace = [&](BuildingId id) {
        const BuildingTally& tally = tallyOf(world, id);
        return std::ssize(tally.pupils) <
               (*world.rules)[world.state.buildings[id].kind].places * std::ssize(tally.staff);
    };
    return WalkSearch(world, presentCell(world, child), {furthest, 2 * furthest * 10})
        .among<Building>([&](const auto& visit) {
            forEachProvider(world, Facility::Schooling,
                            [&](const PlaceIndex<Building>& schools) { visit(schools, hasPlace); });
        });
}

void growUp(World& world, CitizenId id)
{
    const LifeTuning& life = world.rules->life;
    const Citizen& citizen = world.state.citizens[id];
    const int age = ageOf(citizen);
    BuildingId school = citizen.workplace;
    if (age >= life.graduationAge || (school && tallyOf(world, school).staff.empty()))
        school = {};
    else if (!school && age >= life.schoolAge && age < life.workAge)
        school = findSchool(world, citizen);
    const LifeStage stage = school ? LifeStage::Pupil : age >= life.workAge ? LifeStage::Adult : LifeStage::Child;
    if (stage == citizen.stage)
        return;
    changeTies(world, id, [&](Citizen& changed) {
        changed.stage = stage;
        changed.workplace = school;
        changed.profession = stage == LifeStage::Adult ? world.rules->labourer : ProfessionKind{};
    });
    if (stage == LifeStage::Adult)
        announce(world, EventKind::CameOfAge, id);
}

/// She takes the nearest man of about her age, and looks further for one whose age is closer.
void court(World& world, CitizenId id)
{
    constexpr int cellsPerYear = 4;
    const Citizen& woman = world.state.citizens[id];
    const auto ageGap = [&](CitizenId man) { return std::abs(ageOf(world.state.citizens[man]) - ageOf(woman)); };
    const Cell here = presentCell(world, woman);
    CitizenId best;
    int furthest = 2 * world.rules->body.longestWalk * 10;
    int bestRank = furthest + widestAgeGap * cellsPerYear * 10 + 1;
    const auto rankOf = [&](Placed<Citizen> man) {
        return ageGap(man.id) * cellsPerYear * 10 + walkingDistance(man.cell, here);
    };
    const auto isBetter = [&](Placed<Citizen> candidate) {
        const Citizen& man = world.state.citizens[candidate.id];
        const bool kin = (man.mother && man.mother == woman.mother) || man.mother == id;
        return ageGap(candidate.id) <= widestAgeGap && rankOf(candidate) < bestRank && !kin &&
               ageOf(man) >= world.rules->life.pairingAge && connected(world, here, man.cell) &&
               staysConnected(world, here, man.cell);
    };
    for (Placed<Citizen> man; (man = nearestDweller(world, world.derived.bachelors, here, furthest, isBetter)).id;) {
        best = man.id;
        bestRank = rankOf(man);
        furthest = std::min(furthest, bestRank);
    }
    if (!best)
        return;
    pairUp(world, id, best);
    announce(world, EventKind::Paired, id);
}

void maybeGiveBirth(World& world, CitizenId id)
{
    const LifeTuning& life = world.rules->life;
    Citizen& mother = world.state.citizens[id];
    const BuildingId home = mother.home;
    if (ageOf(mother) > life.lastChildAge || mother.memories.childbirth > 0 || world.state.town.foodLow ||
        !hasOwnHome(world, mother) || world.state.citizens[mother.partner].home != home || spareBeds(world, home) <= 0)
        return;
    if (!world.state.random.people.chance(life.birthsPerYear * (50 + mother.happiness) *
                                              percentOf(world, Lever::Births) / 100,
                                          100 * 100 * monthsPerYear))
        return;
    mother.memories.childbirth = static_cast<std::uint8_t>(life.monthsBetweenBirths);
    const CitizenId child = addChild(world, id, 0);
    moveTo(world, child, home);
    ++world.state.town.census.births;
    announce(world, EventKind::Born, child);
}

bool bury(World& world, Cell near)
{
    const BuildingId yard =
        buildingsIn(world, BuildingRole::Service).nearest(near, world.rules->body.longestWalk, [&](BuildingId id) {
            const std::uint16_t* graves = world.state.buildingParts.graves.find(id);
            return graves && *graves < world.state.buildings[id].footprint.cellCount() / cellsPerGrave;
        });
    if (!yard)
        return false;
    ++world.state.buildingParts.graves[yard];
    stamp(world, world.state.buildings[yard].area);
    return true;
}

} // namespace

CitizenId addPerson(World& world, Cell cell, Sex sex, int age, std::uint8_t family)
{
    const Rules& rules = *world.rules;
    RandomStream& random = world.state.random.people;
    Citizen citizen{.cell = cell, .health = 70, .happiness = 55};
    const std::vector<std::string>& given = rules.givenNames[indexOf(sex)];
    citizen.name = world.derived.names.rarestLike({randomName(world, given), family, sex}, given.size());
    citizen.ageMonths = static_cast<std::uint16_t>(age * monthsPerYear + (age > 0 ? random.below(monthsPerYear) : 0));
    citizen.hunger = static_cast<Percent>(random.below(std::min(rules.body.hungryAt, 100)));
    // The sum of two throws, so that the middle is commoner than either end.
    const int spread = std::max(rules.life.longestLife - rules.life.shortestLife, 0) / 2;
    const int firstThrow = random.between(0, spread);
    const int lifespan = rules.life.shortestLife + firstThrow + random.between(0, spread);
    citizen.lifespan = static_cast<std::uint8_t>(std::min(std::max(lifespan, age + 6), 255));
    citizen.memories.diet.fill(2);
    if (age >= rules.life.workAge) {
        citizen.stage = age >= rules.life.elderAge ? LifeStage::Elder : LifeStage::Adult;
        citizen.profession = rules.labourer;
    }
    return addCitizen(world, citizen);
}

std::vector<CitizenId> addFamilies(World& world, Cell cell, int adults, int children)
{
    const LifeTuning& life = world.rules->life;
    RandomStream& random = world.state.random.people;
    std::vector<CitizenId> everyone;
    for (int families = (adults + 1) / 2; families > 0; --families, adults -= 2) {
        const std::uint8_t family = randomName(world, world.rules->familyNames);
        const int age = std::max(life.pairingAge, life.workAge) + random.between(1, 12);
        const CitizenId mother = everyone.emplace_back(addPerson(world, cell, Sex::Female, age, family));
        if (adults > 1)
            pairUp(world, mother,
                   everyone.emplace_back(addPerson(world, cell, Sex::Male, age + random.below(5), family)));
        for (int own = (children + families - 1) / families; own > 0; --own, --children)
            everyone.push_back(addChild(world, mother, random.below(life.workAge)));
    }
    return everyone;
}

std::optional<DeathCause> growOlder(World& world, CitizenId id, const Elapsed& elapsed)
{
    const int months = elapsed.periods(ticksPerMonth / world.rules->life.yearsPerYear);
    if (months == 0)
        return std::nullopt;
    Citizen& citizen = world.state.citizens[id];
    addSaturating(citizen.ageMonths, months, 0xFFFF);
    if (ageOf(citizen) >= citizen.lifespan)
        return DeathCause::OldAge;
    if (!ofWorkingAge(citizen))
        growUp(world, id);
    else if (ageOf(citizen) >= world.rules->life.elderAge)
        citizen.stage = LifeStage::Elder;
    return std::nullopt;
}

void liveAMonth(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    Memories& memories = citizen.memories;
    for (std::uint8_t& group : memories.diet)
        addSaturating(group, -1, 255);
    for (std::uint8_t* memory : {&memories.grief, &memories.immunity, &memories.childbirth})
        addSaturating(*memory, -1, 255);
    for (const NeedRule& need : world.rules->needs)
        if (need.mechanism.remembered)
            addSaturating(world.state.citizenParts.columns(need.monthsLeft, id), -1, 255);
    if (citizen.coat.good) {
        addSaturating(citizen.coat.condition, -roundByChance(world.state.random.people, 100,
                                                             std::max((*world.rules)[citizen.coat.good].lasts, 1)));
        citizen.coat = citizen.coat.condition > 0 ? citizen.coat : Worn{};
    }
    if (citizen.name.sex != Sex::Female || !ofWorkingAge(citizen) || ageOf(citizen) < world.rules->life.pairingAge)
        return;
    if (!citizen.partner) {
        court(world, id);
        return;
    }
    seekHomeToInherit(world, id);
    maybeGiveBirth(world, id);
}

void leaveTheValley(World& world, CitizenId id)
{
    interrupt(world, id);
    const Citizen gone = world.state.citizens[id];
    ++world.state.town.census.departures;
    for (const Load load : {gone.load, gone.provisions})
        dropGoods(world, gone.cell, {load.good, load.amount});
    moveTo(world, id, {});
    if (gone.partner)
        changeTies(world, gone.partner, [](Citizen& left) { left.partner = {}; });
    removeCitizen(world, id);
    if (world.state.citizens.empty())
        announce(world, EventKind::TownDied);
}

void die(World& world, CitizenId id, DeathCause cause)
{
    interrupt(world, id);
    const Citizen dead = world.state.citizens[id];
    Event& event = announce(world, EventKind::Died, id);
    event.cause = cause;
    event.hardship = hardshipBehind(world, cause);
    event.amount = ageOf(dead);
    event.since = cause == DeathCause::OldAge ? event.tick : dead.troubled;
    event.building = dead.home;
    ++world.state.town.census.deaths[indexOf(cause)];

    for (const Load load : {dead.load, dead.provisions})
        dropGoods(world, dead.cell, {load.good, load.amount});
    moveTo(world, id, {});
    const std::uint8_t mourning = bury(world, dead.cell) ? 3 : 10;
    if (dead.home)
        for (const CitizenId housemate : tallyOf(world, dead.home).residents)
            world.state.citizens[housemate].memories.grief = mourning;
    if (dead.partner)
        changeTies(world, dead.partner, [&](Citizen& widowed) {
            widowed.partner = {};
            widowed.memories.grief = mourning;
        });
    removeCitizen(world, id);
    if (world.state.citizens.empty())
        announce(world, EventKind::TownDied);
}

} // namespace steading
