#include "game/sim/systems/people/body.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/figures/flows.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr int hungerPerYear = 600;
constexpr std::uint8_t dietMonths = 7;

int chillChange(const World& world, const Citizen& citizen, const Elapsed& elapsed)
{
    const std::optional<Ticks> perPoint = ticksPerChill(world, citizen);
    if (!perPoint)
        return -elapsed.periods(bodyPeriod);
    const BuildingId roof = citizen.job.site() ? citizen.job.site() : citizen.job.source;
    const bool indoors = roof && poseOf(*world.rules, citizen) == Pose::Indoors;
    if (indoors && hasRole(world, roof, BuildingRole::Heated))
        return -4 * elapsed.periods(bodyPeriod);
    return elapsed.periods(*perPoint * (indoors ? 2 : 1));
}

/// Notes the moment that a need turns dire, which is where the story of a death begins.
void noteDireNeed(World& world, CitizenId id, NeedKind need, EventKind kind, bool wasTroubled)
{
    Citizen& citizen = world.state.citizens[id];
    if (!wasTroubled)
        citizen.troubled = world.state.tick;
    if (!meetsVitalNeed(*world.rules, citizen.job))
        interrupt(world, id);
    else if (citizen.job.need == need)
        return;
    if (citizen.want != Reason::None)
        announce(world, kind, id);
}

void drift(Percent& level, int towards, int by)
{
    addSaturating(level, std::clamp(towards - level, -by, by));
}

} // namespace

std::optional<DeathCause> updateBody(World& world, CitizenId id, const Elapsed& elapsed)
{
    const int periods = elapsed.periods(bodyPeriod);
    const BodyTuning& body = world.rules->body;
    Citizen& citizen = world.state.citizens[id];
    const bool wasHungry = citizen.hunger >= direNeed;
    const bool wasCold = citizen.chill >= direNeed;

    const Ticks ticksPerHunger = ticksPerYear * 100 / (hungerPerYear * std::max(percentOf(world, Lever::Appetite), 25));
    addSaturating(citizen.hunger, elapsed.periods(ticksPerHunger));
    addSaturating(citizen.chill, chillChange(world, citizen, elapsed));
    if (citizen.hunger >= body.hungryAt && citizen.job.need != world.rules->food)
        eatFrom(world, citizen, citizen.provisions);
    if (!wasHungry && citizen.hunger >= direNeed)
        noteDireNeed(world, id, world.rules->food, EventKind::WentHungry, wasCold || citizen.illness > 0);
    if (!wasCold && citizen.chill >= direNeed)
        noteDireNeed(world, id, world.rules->warmth, EventKind::Froze, wasHungry || citizen.illness > 0);

    if (const int halfMinutes = elapsed.periods(30 * ticksPerSecond)) {
        drift(citizen.health, healthLevel(world, id), 2 * halfMinutes);
        drift(citizen.happiness, happinessLevel(world, id), 3 * halfMinutes);
    }

    const int seconds = periods * static_cast<int>(bodyPeriod / ticksPerSecond);
    addSaturating(citizen.exposure, citizen.hunger == 100 || citizen.chill == 100 ? seconds : -2 * seconds, 0xFFFF);
    if (citizen.hunger == 100 &&
        citizen.exposure >= std::min<Ticks>(body.starveMonths * ticksPerMonth / ticksPerSecond, 0xFFFF))
        return DeathCause::Starvation;
    if (citizen.chill == 100 && citizen.exposure >= body.freezeSeconds)
        return DeathCause::Cold;
    return std::nullopt;
}

std::optional<Ticks> ticksPerChill(const World& world, const Citizen& citizen)
{
    // With no coat, a point a second at 20 degrees below `cold_below`.
    constexpr Ticks scale = ticksPerSecond * 200 * 100;
    const int cold = world.rules->body.coldBelow * 10 - world.state.weather.temperature;
    if (cold <= 0)
        return std::nullopt;
    const int exposed = std::max(100 - (citizen.coat.good ? (*world.rules)[citizen.coat.good].quality : 0), 1);
    return scale / (cold * exposed);
}

int mealFor(const Rules& rules, int hunger)
{
    return std::max(1, (hunger * rules.body.foodPerYear + hungerPerYear / 2) / hungerPerYear);
}

void digest(const Rules& rules, Citizen& citizen, Goods food)
{
    addSaturating(citizen.hunger, -food.amount * hungerPerYear / rules.body.foodPerYear);
    citizen.memories.diet[indexOf(rules[food.good].group)] = dietMonths;
}

void eatFrom(World& world, Citizen& citizen, Load& load)
{
    if (!load.good || (*world.rules)[load.good].use != Use::Food)
        return;
    const Goods meal{load.good, std::min<int>(load.amount, mealFor(*world.rules, citizen.hunger))};
    accountOf(world, meal.good).used += meal.amount;
    noteUsed(world, FlowType::Eaten, meal);
    lighten(load, meal.amount);
    digest(*world.rules, citizen, meal);
}

} // namespace steading
