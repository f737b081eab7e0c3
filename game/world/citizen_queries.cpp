#include "game/world/citizen_queries.h"

#include "game/rules/waterways.h"
#include "game/world/hardships/wear.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// A quadratic B-spline near `middle`, as an offset from it; `u` runs from 0 to 256 between the midpoints of the two
/// steps. It stays inside the three cells, so it never cuts through a wall.
int roundedOffset(int stepIn, int stepOut, int u)
{
    return (stepOut * u * u - stepIn * (Point::perCell - u) * (Point::perCell - u)) / (2 * Point::perCell);
}

/// How far along their leg they are, in the units of a `Point`.
int progressOf(const Citizen& citizen, Leg leg, Tick tick)
{
    const Ticks whole = std::max<Ticks>(citizen.wakes - citizen.stepBegan, 1);
    return static_cast<int>(std::clamp<Ticks>(tick - citizen.stepBegan, 0, whole) * leg.steps * Point::perCell / whole);
}

} // namespace

int stepsTaken(const Citizen& citizen, Tick tick)
{
    const Leg leg = legOf(citizen);
    return leg.steps <= 1 ? 0 : std::min(progressOf(citizen, leg, tick) / Point::perCell, leg.steps - 1);
}

Cell presentCell(const World& world, const Citizen& citizen)
{
    return isWalking(citizen) ? legOf(citizen).after(stepsTaken(citizen, world.state.tick)) : citizen.cell;
}

std::string nameOf(const World& world, const Citizen& citizen)
{
    const std::vector<std::string>& names = world.state.names;
    return citizen.ownName > 0 && citizen.ownName < names.size() ? names[citizen.ownName]
                                                                 : world.rules->nameOf(citizen.name);
}

Point positionOf(const World& world, const Citizen& citizen, Tick tick)
{
    if (!isWalking(citizen))
        return Point::centreOf(citizen.cell);
    constexpr int half = Point::perCell / 2;
    const Leg leg = legOf(citizen);
    const int progress = progressOf(citizen, leg, tick) + half;
    const int nearest = progress / Point::perCell;
    const int u = progress % Point::perCell;

    const Cell stepIn = nearest == 0 && citizen.cameBy != noStep ? neighbourSteps[citizen.cameBy] : leg.step;
    const Route& route = world.state.routes[world.state.citizens.idOf(citizen).index()];
    const Cell stepOut = nearest == leg.steps && !route.done() ? neighbourSteps[route.direction()] : leg.step;
    const Point middle = Point::centreOf(leg.after(nearest));
    return {middle.x + roundedOffset(stepIn.x, stepOut.x, u), middle.y + roundedOffset(stepIn.y, stepOut.y, u)};
}

Cell gazeOf(const World& world, const Citizen& citizen)
{
    const State& state = world.state;
    if (isWalking(citizen))
        return citizen.nextCell;
    if (const Feature* feature = state.features.find(citizen.job.target.as<Feature>()))
        return feature->cell;
    if (const Herd* herd = state.herds.find(citizen.job.target.as<Herd>()))
        return herd->cell;
    if (const Roadwork* work = state.roadworks.find(citizen.job.target.as<Roadwork>()))
        return work->cell;
    const Building* site = state.buildings.find(citizen.job.site());
    return site ? site->area.centre() : citizen.cell;
}

std::optional<TaskVerb> verbOf(const Rules& rules, const Citizen& citizen)
{
    if (!citizen.job.task)
        return std::nullopt;
    const std::vector<TaskVerb>& steps = rules[citizen.job.task].steps;
    return citizen.job.step < steps.size() ? std::optional(steps[citizen.job.step]) : std::nullopt;
}

Pose poseOf(const Rules& rules, const Citizen& citizen)
{
    if (isWalking(citizen))
        return Pose::Walk;
    const std::optional<TaskVerb> verb = verbOf(rules, citizen);
    return verb == TaskVerb::Work || verb == TaskVerb::Stay ? citizen.job.pose : Pose::Stand;
}

Activity activityOf(const Rules& rules, const Citizen& citizen)
{
    const Activity activity = citizen.job.task ? rules[citizen.job.task].activity : Activity::Idle;
    return activity != Activity::Idle && isWalking(citizen) ? Activity::Walking : activity;
}

std::vector<Cell> routeOf(const World& world, const Citizen& citizen)
{
    if (!isWalking(citizen))
        return {};
    const Leg leg = legOf(citizen);
    std::vector<Cell> cells;
    for (int taken = stepsTaken(citizen, world.state.tick); taken < leg.steps; ++taken)
        cells.push_back(leg.after(taken + 1));
    for (Route route = world.state.routes[world.state.citizens.idOf(citizen).index()]; !route.done(); ++route.next)
        for (int steps = route.stepsInRun(); steps > 0; --steps)
            cells.push_back(cells.back() + neighbourSteps[route.direction()]);
    return cells;
}

int paceOf(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    int pace = citizen.tool.good ? rules[citizen.tool.good].quality : rules.body.bareHandedPace;
    pace = pace * (100 + (rules.body.schooledPace - 100) * citizen.schooling / 100) / 100;
    pace = pace * (82 + citizen.happiness * 3 / 10) / 100;
    if (citizen.stage == LifeStage::Elder)
        pace = pace * rules.body.elderPace / 100;
    int levers = percentOf(world, Lever::Pace);
    if (citizen.profession && citizen.job.task && rules[citizen.job.task].ofTrade) {
        pace = pace * paceInTrade(world, citizen) / 100;
        const Building* workplace = world.state.buildings.find(citizen.workplace);
        const bool onRiver = workplace && rules[workplace->kind].siting == Siting::River;
        levers +=
            world.derived.levers.paces[citizen.profession.index()] + (onRiver ? pointsOf(world, Lever::WaterPower) : 0);
        levers += workplace ? fallBonusAt(rules.ground, rules[workplace->kind], workplace->footprint.middleCell()) : 0;
        levers -= slowingOf(world, citizen.workplace);
    }
    return std::max(pace * std::min(levers, 1000) / 100, 10);
}

} // namespace steading
