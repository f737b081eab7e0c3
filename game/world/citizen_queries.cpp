#include "game/world/citizen_queries.h"

#include "game/world/queries.h"

namespace steading {
namespace {

/// A quadratic B-spline near `middle`, as an offset from it; `u` runs from 0 to 256 between the midpoints of the two
/// steps. It stays inside the three cells, so it never cuts through a wall.
int roundedOffset(int stepIn, int stepOut, int u)
{
    return (stepOut * u * u - stepIn * (Point::perCell - u) * (Point::perCell - u)) / (2 * Point::perCell);
}

bool waterIsNear(const World& world, Cell cell)
{
    constexpr int furthest = 64;
    return static_cast<bool>(buildingsIn(world, Role::Service).nearest(cell, furthest, [&](BuildingId id) {
        const Building& building = world.state.buildings[id];
        const BuildingRule& rule = (*world.rules)[building.kind];
        return rule.service == Service::Water && squaredDistance(cell, building.door) <= rule.radius * rule.radius;
    }));
}

} // namespace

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
    const Ticks whole = std::max<Ticks>(citizen.wakes - citizen.stepBegan, 1);
    const int done = static_cast<int>(std::clamp<Ticks>(tick - citizen.stepBegan, 0, whole) * Point::perCell / whole);
    const Route& route = world.state.routes[world.state.citizens.idOf(citizen).index()];
    const Cell step = citizen.nextCell - citizen.cell;

    const bool leaving = done < half;
    const Cell stepIn = leaving && citizen.cameBy != noStep ? neighbourSteps[citizen.cameBy] : step;
    const Cell stepOut = !leaving && !route.done() ? neighbourSteps[route.direction()] : step;
    const Point middle = Point::centreOf(leaving ? citizen.cell : citizen.nextCell);
    const int u = leaving ? done + half : done - half;
    return {middle.x + roundedOffset(stepIn.x, stepOut.x, u), middle.y + roundedOffset(stepIn.y, stepOut.y, u)};
}

Cell gazeOf(const World& world, const Citizen& citizen)
{
    const State& state = world.state;
    if (isWalking(citizen))
        return citizen.nextCell;
    if (const Feature* feature = state.features.find(citizen.job.feature))
        return feature->cell;
    if (const Herd* herd = state.herds.find(citizen.job.herd))
        return herd->cell;
    if (const Roadwork* work = state.roadworks.find(citizen.job.roadwork))
        return work->cell;
    const Building* site = state.buildings.find(citizen.job.site);
    return site ? site->area.centre() : citizen.cell;
}

std::optional<Verb> verbOf(const Rules& rules, const Citizen& citizen)
{
    const std::vector<Verb>& steps = rules.plans[indexOf(citizen.job.task)].steps;
    return citizen.job.step < steps.size() ? std::optional(steps[citizen.job.step]) : std::nullopt;
}

Pose poseOf(const Rules& rules, const Citizen& citizen)
{
    if (isWalking(citizen))
        return Pose::Walk;
    const std::optional<Verb> verb = verbOf(rules, citizen);
    return verb == Verb::Work || verb == Verb::Stay ? citizen.job.pose : Pose::Stand;
}

Activity activityOf(const Citizen& citizen)
{
    const Task task = citizen.job.task;
    if (task == Task::None || task == Task::Stroll || task == Task::Rest)
        return Activity::Idle;
    if (isWalking(citizen))
        return Activity::Walking;
    return task < Task::Eat ? Activity::Working : Activity::Resting;
}

std::vector<Cell> routeOf(const World& world, const Citizen& citizen)
{
    if (!isWalking(citizen))
        return {};
    std::vector<Cell> cells{citizen.nextCell};
    for (Route route = world.state.routes[world.state.citizens.idOf(citizen).index()]; !route.done(); ++route.next)
        for (int steps = route.runs[route.next] >> Route::directionBits; steps > 0; --steps)
            cells.push_back(cells.back() + neighbourSteps[route.direction()]);
    return cells;
}

Influences healthInfluences(const Citizen& citizen)
{
    Influences points{};
    const auto& diet = citizen.memories.diet;
    points[indexOf(Influence::Base)] = 30;
    points[indexOf(Influence::Diet)] =
        14 * static_cast<int>(std::ssize(diet) - std::count(diet.begin(), diet.end(), 0));
    points[indexOf(Influence::Remedy)] = citizen.memories.remedy > 0 ? 16 : 0;
    points[indexOf(Influence::Hunger)] = citizen.hunger > 80 ? -40 : 0;
    points[indexOf(Influence::Cold)] = citizen.chill > 80 ? -30 : 0;
    points[indexOf(Influence::Age)] = citizen.stage == LifeStage::Elder ? -12 : 0;
    points[indexOf(Influence::Illness)] = citizen.illness > 0 ? -20 : 0;
    return points;
}

Influences happinessInfluences(const World& world, const Citizen& citizen)
{
    Influences points{};
    const Building* home = world.state.buildings.find(citizen.home);
    points[indexOf(Influence::Base)] = 40;
    points[indexOf(Influence::Home)] = home ? (*world.rules)[home->kind].comfort : -20;
    points[indexOf(Influence::Water)] = home && waterIsNear(world, home->door) ? 6 : 0;
    points[indexOf(Influence::Partner)] = citizen.partner || !ofWorkingAge(citizen) ? 8 : 0;
    points[indexOf(Influence::Worship)] = citizen.memories.worship > 0 ? 12 : 0;
    points[indexOf(Influence::Drink)] = citizen.memories.drink > 0 ? 12 : 0;
    points[indexOf(Influence::Grief)] = citizen.memories.grief > 0 ? -30 : 0;
    points[indexOf(Influence::Hunger)] = citizen.hunger > 80 ? -25 : 0;
    points[indexOf(Influence::Cold)] = citizen.chill > 80 ? -15 : 0;
    points[indexOf(Influence::Health)] = (citizen.health - 60) / 4;
    points[indexOf(Influence::Beacon)] = world.state.town.beaconLit ? 10 : 0;
    return points;
}

int paceOf(const Rules& rules, const Citizen& citizen)
{
    int pace = citizen.tool.good ? rules[citizen.tool.good].quality : rules.body.bareHandedPace;
    pace = pace * (100 + (rules.body.schooledPace - 100) * citizen.schooling / 100) / 100;
    pace = pace * (82 + citizen.happiness * 3 / 10) / 100;
    if (citizen.stage == LifeStage::Elder)
        pace = pace * rules.body.elderPace / 100;
    return std::max(pace, 10);
}

} // namespace steading
